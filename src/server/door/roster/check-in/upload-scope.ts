import { rolesOfAccount } from '#server/core/accounts/accounts.ts';
import type { EditionRules } from '#server/core/sites/editions.ts';
import type { RosterChange } from '#server/door/roster/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { StationViewer } from '#server/platform/viewer.ts';
import type { Operator } from '#shared/admission/undo.ts';
import type { Operation } from '#shared/operations.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Editor } from '#shared/ticket-changes.ts';

/** The transaction in which a station's operations are applied. */
export interface UploadScope {
  hub: Hub;
  change: RosterChange;
  rules: EditionRules;
  station: Pick<StationViewer, 'stationId' | 'stationKind'>;
}

/** Nobody is signed in at a kiosk, whatever it claims. */
export async function operatorOf(
  { change, rules, station }: UploadScope,
  { operatorId }: Operation,
): Promise<Operator> {
  if (operatorId === null || station.stationKind === 'kiosk')
    throw new Refusal('error.access_denied');
  return { id: operatorId, roles: await rolesOfAccount(change.db, operatorId, rules.editionId) };
}

export const editorOf = async (scope: UploadScope, operation: Operation): Promise<Editor> =>
  scope.station.stationKind === 'kiosk' ? 'visitor' : (await operatorOf(scope, operation)).roles;
