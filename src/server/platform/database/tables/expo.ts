import type { Generated } from 'kysely';
import type { Flag, Json } from './columns.ts';

interface Part {
  id: Generated<number>;
  editionId: number;
  name: string;
  position: Generated<number>;
}

export interface ExpoTables {
  expos: Part;
  standCategories: Part;
  /** The first is the highest. */
  standTiers: Part;
  stands: {
    id: Generated<number>;
    editionId: number;
    expoId: number;
    name: string;
    /** A public file. */
    logoId: string | null;
    categoryId: number | null;
    tierId: number | null;
    /** Where it is on the floor. */
    booth: Generated<string>;
    summary: Generated<string>;
    description: Generated<string>;
    links: Generated<Json>;
    passQuota: Generated<number>;
    passTypeId: number | null;
    /** What a file last said of it, with the manager's address hashed. */
    imported: Json | null;
  };
  standStaff: { standId: number; accountId: number; isManager: Flag };
  standInvitations: { standId: number; invitationId: number; isManager: Flag };
  standPasses: { ticketId: string; standId: number };
  standDocuments: { id: Generated<number>; standId: number; fileId: string; title: string };
  standTalks: { standId: number; talkId: number };
}
