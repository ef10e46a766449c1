import type { StandOfficeQuery } from '#shared/generated/graphql.ts';

export interface OfficeProps extends StandOfficeQuery {
  ids: { editionId: number; standId: number };
}
