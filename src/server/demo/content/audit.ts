import type { Hub } from '#server/platform/hub.ts';
import type { AuditedAction } from '#shared/audit.ts';
import { DEMO_ADMIN_EMAIL, DEMO_DESK_EMAIL } from '#shared/demo.ts';
import { DAY } from '#shared/time.ts';

/** Oldest first: how the demo's admin would have set it up. */
const CHANGES: [action: AuditedAction, subject: string | null][] = [
  ['importGuestList', null],
  ['saveCheckpoint', 'Main entrance'],
  ['saveCheckpoint', 'Aula Magna'],
  ['importProgramme', null],
  ['saveStand', 'Vetrina Labs'],
  ['saveCustomPage', 'The venue'],
  ['saveKioskOptions', null],
  ['sendNews', 'Welcome to the conference'],
  ['inviteAs:desk-staff', DEMO_DESK_EMAIL],
];

export async function inventAuditLog({ db, clock }: Hub, editionId: number): Promise<void> {
  const { id: accountId } = await db
    .selectFrom('accounts')
    .select('id')
    .where('email', '=', DEMO_ADMIN_EMAIL)
    .executeTakeFirstOrThrow();
  const entries = CHANGES.map(([action, subject], index) => {
    const at = clock() - (CHANGES.length - index) * DAY;
    return { editionId, accountId, action, subject, at };
  });
  // The rest of the demo was written a moment ago, by nobody.
  await db.deleteFrom('auditEntries').where('byConsole', '=', 1).execute();
  await db.insertInto('auditEntries').values(entries).execute();
}
