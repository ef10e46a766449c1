import type { Generated } from 'kysely';
import type { Flag } from './columns.ts';

export interface ExpoTables {
  expos: { id: Generated<number>; editionId: number; name: string };
  stands: {
    id: Generated<number>;
    editionId: number;
    expoId: number;
    name: string;
    /** A public file. */
    logoId: string | null;
  };
  standStaff: { standId: number; accountId: number; isManager: Flag };
}
