import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { StationKind } from '#shared/roster.ts';

/** The transaction in which operations are applied, and where they come from. */
export interface UploadScope {
  hub: Hub;
  change: RosterChange;
  rules: EditionRules;
  station: { stationId: string | null; stationKind: StationKind; revoked?: boolean };
  /** Their operator's authority has just been checked, or an admin vouches for them. */
  vouched?: boolean;
}

/** A desk in a browser, or the back office. */
export const NO_STATION: UploadScope['station'] = { stationId: null, stationKind: 'desk' };
