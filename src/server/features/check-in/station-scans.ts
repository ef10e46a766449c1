import { z } from 'zod';
import { loadEditionRules } from '#server/features/sites/editions.ts';
import { asSeenBy } from '#server/features/stations/feed.ts';
import { changeRoster } from '#server/features/tickets/changes.ts';
import type { Hub } from '#server/platform/hub.ts';
import { denial, type StationViewer } from '#server/platform/viewer.ts';
import { DIRECTIONS } from '#shared/admission/verdicts.ts';
import { readingsSchema } from '#shared/desk.ts';
import { instant, recordId, rowId } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { operationSchema } from '#shared/operations.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { admit, type Admission } from './admit.ts';
import { applyOperation } from './apply-operation.ts';

const reservationSchema = z.object({
  scanId: recordId,
  readings: readingsSchema.nullish(),
  ticketId: recordId.nullish(),
  checkpointId: rowId,
  direction: z.enum(DIRECTIONS),
  at: z.iso.datetime({ offset: true }).transform(Date.parse).pipe(instant),
  operatorId: rowId.nullish(),
});

/**
 * The hub's provisional answer to a station. An admission holds the ticket, so that no other desk
 * admits it too, until the station uploads what it showed.
 */
export async function reserveScan(
  hub: Hub,
  station: StationViewer,
  input: z.input<typeof reservationSchema>,
): Promise<Admission> {
  const {
    readings,
    ticketId,
    operatorId = null,
    ...scan
  } = parseOrRefuse(reservationSchema, input);
  // An id is no secret, so only a staffed station may admit by one.
  if (!readings && station.stationKind === 'kiosk') throw denial(station);
  const request = readings ? { readings } : { ticketId: parseOrRefuse(recordId, ticketId) };
  const { stationId, stationKind, editionId } = station;

  return changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const { decision, ticket } = await admit(change, rules, {
      ...scan,
      request,
      stationId,
      stationKind,
      operatorId,
    });
    return { decision, ticket: ticket && asSeenBy(station, rules, ticket) };
  });
}

/** For each operation, null if it was taken or the reason why not. One refusal stops no other. */
export async function uploadOperations(
  hub: Hub,
  station: StationViewer,
  operations: unknown[],
): Promise<(string | null)[]> {
  if (operations.length > LIMITS.operationsPerUpload) {
    throw new Refusal('error.too_many_operations', { max: LIMITS.operationsPerUpload });
  }
  return changeRoster(hub, station.editionId, async (change) => {
    const rules = await loadEditionRules(change.db, station.editionId);
    const rejections: (string | null)[] = [];
    for (const operation of operations) {
      try {
        await applyOperation({ change, rules, station }, parseOrRefuse(operationSchema, operation));
        rejections.push(null);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        rejections.push(error.code);
      }
    }
    return rejections;
  });
}
