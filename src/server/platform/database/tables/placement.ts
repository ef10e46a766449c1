import type { Generated } from 'kysely';
import type { CompanyDetails, CompanyStatus } from '#shared/placement.ts';
import type { PlacementConsent, PostValues } from '#shared/placement.ts';
import type { Flag } from './columns.ts';

export interface PlacementTables {
  /** Its row is also the lock under which its offers change. */
  companies: CompanyDetails & {
    id: Generated<number>;
    editionId: number;
    /** Its manager. */
    accountId: number;
    status: CompanyStatus;
    rejectionReason: Generated<string>;
    /** Counts its changes, so that nobody approves details that they have not seen. */
    revision: Generated<number>;
    standId: number | null;
    requestedAt: number;
  };
  jobPosts: Omit<PostValues, 'promoted'> & {
    id: Generated<number>;
    editionId: number;
    companyId: number;
    posted: Flag;
    promoted: Flag;
    /** Folded title, company, place and description. */
    search: string;
    createdAt: number;
  };
  /** There for as long as the consents stand: the CV and the applications go with it. */
  candidates: {
    id: Generated<number>;
    accountId: number;
    editionId: number;
    policyVersion: string;
    consentedAt: number;
    /** Every approved company may read the CV. */
    findable: Generated<Flag>;
  };
  /** Not among `files`, so that no signed address can open one. */
  cvs: { candidateId: number; size: number; uploadedAt: number; bytes: Buffer };
  jobApplications: {
    id: Generated<number>;
    postId: number;
    candidateId: number;
    appliedAt: number;
  };
  /** Append only. */
  placementConsents: {
    id: Generated<number>;
    accountId: number;
    editionId: number;
    kind: PlacementConsent | 'findable';
    accepted: Flag;
    policyVersion: string;
    at: number;
  };
}
