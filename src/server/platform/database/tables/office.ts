import type { Generated } from 'kysely';
import type { PagePersonInput } from '#shared/pages.ts';

export interface OfficeTables {
  /** A host on which a site used to answer, and still does unless another site has taken it. */
  siteAliases: { host: string; siteId: number };
  /** What organisers have uploaded. Those that nothing mentions are cleared away. */
  sitePictures: { fileId: string; siteId: number; createdAt: number };
  /** The wording that consents of an earlier version were given to. */
  pastPolicies: {
    id: Generated<number>;
    siteId: number;
    version: string;
    english: string;
    italian: string;
    url: string;
    replacedAt: number;
  };
  /** What became of a type that was renamed, merged or deleted. */
  formerTicketTypes: {
    id: Generated<number>;
    editionId: number;
    formerId: number;
    name: string;
    successorId: number | null;
  };
  pagePeople: PagePersonInput & { pageId: number; position: number };
}
