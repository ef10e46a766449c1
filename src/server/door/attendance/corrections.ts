// One person's record, and the corrections to it. The scans themselves are never changed.
import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { Direction } from '#shared/admission/verdicts.ts';
import { ATTENDANCE_LIMITS, correctionSchema } from '#shared/attendance/course.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { checkpointOf, fullName } from '#shared/roster.ts';
import { attendeeOf, realScansOf } from './attendees.ts';

export interface RecordLine {
  /** Null for what a correction added. */
  scanId: string | null;
  at: number;
  checkpoint: string;
  direction: Direction;
  /** That which added it, or which set the scan aside. */
  correction: { id: number; reason: string; by: string | null } | null;
}

export async function recordOf(
  { db }: Hub,
  editionId: number,
  ticketId: string,
): Promise<RecordLine[]> {
  const rules = await loadEditionRules(db, editionId);
  await attendeeOf(db, rules, ticketId);
  const rows = await db
    .selectFrom('attendanceCorrections as made')
    .leftJoin('accounts', 'accounts.id', 'made.accountId')
    .select([
      'made.id',
      'scanId',
      'checkpointId',
      'direction',
      'at',
      'reason',
      'firstName',
      'lastName',
      'email',
    ])
    .where('ticketId', '=', ticketId)
    .execute();
  const corrections = rows.map((row) => ({ ...row, by: fullName(row) || row.email }));
  const scanned = (await realScansOf(db, [ticketId])).map((scan) => ({
    ...scan,
    correction: corrections.find(({ scanId }) => scanId === scan.scanId) ?? null,
  }));
  const added = corrections.flatMap((correction) => {
    const { checkpointId, direction, at } = correction;
    return checkpointId && direction && at
      ? [{ scanId: null, checkpointId, direction, at, correction }]
      : [];
  });
  return [...scanned, ...added]
    .map((line) => ({ ...line, checkpoint: checkpointOf(rules, line.checkpointId).name }))
    .toSorted((a, b) => a.at - b.at);
}

export async function correctAttendance(
  hub: Hub,
  { accountId }: AccountViewer,
  { editionId, ticketId, input }: { editionId: number; ticketId: string; input: unknown },
): Promise<void> {
  const { reason, scanId, ...crossing } = parseOrRefuse(correctionSchema, input);
  const lines = await recordOf(hub, editionId, ticketId);
  if (lines.filter(({ correction }) => correction).length >= ATTENDANCE_LIMITS.correctionsOfTicket)
    throw new Refusal('error.too_many_corrections', { max: ATTENDANCE_LIMITS.correctionsOfTicket });
  if (scanId && !lines.some((line) => line.scanId === scanId && !line.correction))
    throw new Refusal('error.already_corrected');
  if (!scanId) checkpointOf(await loadEditionRules(hub.db, editionId), crossing.checkpointId ?? 0);
  if (!scanId && (crossing.at ?? 0) > hub.clock()) throw new Refusal('error.correction_in_future');
  await hub.db
    .insertInto('attendanceCorrections')
    .values({
      ...(scanId ? { scanId } : crossing),
      editionId,
      ticketId,
      reason,
      accountId,
      madeAt: hub.clock(),
    })
    .execute();
}

export async function removeCorrection({ db }: Hub, editionId: number, id: number): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('attendanceCorrections')
    .where((eb) => eb.and({ editionId, id }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw new Refusal('error.already_corrected');
}
