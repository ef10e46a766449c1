import { Readable } from 'node:stream';
import { createAccount } from '#server/core/accounts/accounts.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import { uploadImport } from '#server/core/imports/frame.ts';
import { importGuestList } from '#server/door/guest-list/import.ts';
import { insertEvent, isDemo } from '#server/core/sites/create-event.ts';
import { resolveEditionId } from '#server/core/sites/editions.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DEMO_ADMIN_EMAIL, DEMO_DESK_EMAIL, DEMO_PASSWORD } from '#shared/demo.ts';
import type { HubContents } from '#shared/hub-control.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Role } from '#shared/roles.ts';
import { fullName, type TicketStatus } from '#shared/roster.ts';
import { DAY, dayOf, DEFAULT_TIME_ZONE } from '#shared/time.ts';
import { addPlaces } from './arrivals.ts';
import { demoGuestList, SAMPLE_GUESTS } from './guests.ts';

const ACCOUNTS: [email: string, role: Role, firstName: string, lastName: string][] = [
  [DEMO_DESK_EMAIL, 'desk-staff', 'Dora', 'Sportelli'],
  ['attendee@example.com', 'participant', 'Ginevra', 'Valfiorita'],
  ['speaker@example.com', 'speaker', 'Tobias', 'Musterwald'],
  ['exhibitor@example.com', 'exhibitor-manager', 'Elio', 'Vetrina'],
  ['company@example.com', 'company-manager', 'Carla', 'Assunti'],
];

export interface SampleTicket {
  name: string;
  code: string;
  status: TicketStatus;
}

export async function contentsOf(db: Db): Promise<HubContents> {
  if (await isDemo(db)) return 'demo';
  const sites = await db.selectFrom('sites').select('id').limit(1).execute();
  return sites.length > 0 ? 'event' : 'nothing';
}

/** Fills an empty hub with the demo, or moves an earlier demo to today. A real event is refused. */
export async function prepareDemo(hub: Hub): Promise<void> {
  const contents = await contentsOf(hub.db);
  if (contents === 'event') throw new Refusal('error.folder_holds_event');
  if (contents === 'nothing') await createDemo(hub);
  const editionId = await resolveEditionId(hub.db, undefined);
  const today = (days: number): string => dayOf(hub.clock() + days * DAY, DEFAULT_TIME_ZONE);
  await hub.db
    .updateTable('editions')
    .set({ startsOn: today(0), endsOn: today(1) })
    .where('id', '=', editionId)
    .execute();

  if ((await sampleTickets(hub))?.length === 0) {
    const uploadId = await uploadImport(
      hub,
      editionId,
      'guests',
      Readable.from([Buffer.from(demoGuestList())]),
    );
    await importGuestList(hub, editionId, { uploadId, choices: [], dryRun: false });
    const { DEMO_CONTENT } = await import('./content.ts');
    for (const invent of DEMO_CONTENT) await invent(hub, editionId);
  }
}

async function createDemo(hub: Hub): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const now = hub.clock();
  await hub.db.transaction().execute(async (db) => {
    await db.insertInto('hubSettings').values({ name: 'demo', value: 'true' }).execute();
    const { groupId, editionId } = await insertEvent(
      db,
      {
        name: 'Esempio Conf',
        url: 'localhost',
        timezone: DEFAULT_TIME_ZONE,
        adminEmail: DEMO_ADMIN_EMAIL,
        settings: { claim: 'An invented conference, to try Foyer' },
        passwordHash,
        now,
      },
      true,
    );
    await addPlaces(db, editionId);
    for (const [email, role, firstName, lastName] of ACCOUNTS) {
      await createAccount(
        db,
        { groupId, email, firstName, lastName, passwordHash, createdAt: now },
        { editionId, role },
      );
    }
  });
}

/** Null on any hub but a demo, whose codes are as public as its passwords. */
export async function sampleTickets({ db }: Hub): Promise<SampleTicket[] | null> {
  if (!(await isDemo(db))) return null;
  const tickets = await db
    .selectFrom('tickets')
    .select(['firstName', 'lastName', 'code', 'status'])
    .where('editionId', '=', await resolveEditionId(db, undefined))
    .orderBy('position')
    .limit(SAMPLE_GUESTS.length)
    .execute();
  return tickets.map(({ code, status, ...person }) => ({ name: fullName(person), code, status }));
}
