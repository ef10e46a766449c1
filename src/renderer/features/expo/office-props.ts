import type { StandOfficeQuery } from './stands.generated.ts';

export interface OfficeProps extends StandOfficeQuery {
  ids: { editionId: number; standId: number };
}
