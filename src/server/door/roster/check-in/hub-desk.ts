import { loadEditionRules, registrationCheckpoint } from '#server/core/sites/editions.ts';
import type { EditionRules } from '#server/core/sites/editions.ts';
import { changeRoster, type RosterChange } from '#server/door/roster/tickets/changes.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { type Viewer } from '#server/platform/viewer.ts';
import type { Acting } from '#shared/intents.ts';
import type { OperationDraft } from '#shared/operations.ts';
import type { RosterTicket } from '#shared/roster.ts';
import { applyOperation } from './apply-operation.ts';
import { keepReceipt } from './receipts.ts';
import { NO_STATION } from './upload-scope.ts';

/** The hub in a station's place, for the length of one transaction. */
export interface HubDesk {
  db: Db;
  rules: EditionRules;
  acting: Acting;
  ticket: (id: string) => Promise<RosterTicket>;
  perform: (operations: OperationDraft[]) => Promise<void>;
}

/** For a caller that has checked the viewer's permission. */
export function hubDesk(
  hub: Hub,
  viewer: Viewer,
  change: RosterChange,
  rules: EditionRules,
): HubDesk {
  const scope = { hub, change, rules, station: NO_STATION, vouched: true };
  return {
    db: change.db,
    rules,
    acting: {
      setup: { ...rules, checkpointId: registrationCheckpoint(rules).id },
      kind: 'desk',
      operatorId: viewer.kind === 'account' ? viewer.accountId : null,
      at: hub.clock(),
    },
    ticket: (id) => loadTicket(change.db, rules, id),
    async perform(operations) {
      for (const operation of operations) await applyOperation(scope, operation);
    },
  };
}

/** One action of a desk in a browser, which gets a receipt for it. */
export function atHubDesk<T>(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  work: (desk: HubDesk) => Promise<T>,
): Promise<T> {
  return changeRoster(hub, editionId, async (change) => {
    const desk = hubDesk(hub, viewer, change, await loadEditionRules(change.db, editionId));
    return work({
      ...desk,
      async perform(operations) {
        await desk.perform(operations);
        await keepReceipt(hub, change.db, desk.rules, operations);
      },
    });
  });
}
