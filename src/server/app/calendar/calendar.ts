import { meetingEntries } from '#server/app/meetings/calendar-entries.ts';
import { talksGivenBy } from '#server/app/programme/access.ts';
import { currentProgramme } from '#server/app/programme/view.ts';
import { requireModule } from '#server/core/sites/access.ts';
import type { CalendarEntry } from '#server/formats/write-calendar.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { Refusal } from '#shared/refusal.ts';
import { talksSavedBy } from '#server/app/programme/agenda/agenda.ts';

async function talkEntries(
  hub: Hub,
  accountId: number,
  editionId: number,
): Promise<CalendarEntry[]> {
  const own = new Set([
    ...(await talksSavedBy(hub.db, accountId, editionId)),
    ...(await talksGivenBy(hub.db, accountId, editionId)),
  ]);
  const { talks, rooms } = await currentProgramme(hub, editionId);
  return talks.flatMap(({ id, startsAt, endsAt, roomId, cancelled, ...talk }) =>
    own.has(id) && startsAt !== null && endsAt !== null
      ? {
          ...talk,
          key: `talk-${id}`,
          startsAt,
          endsAt,
          place: rooms.find((room) => room.id === roomId)?.name ?? null,
          cancelled: cancelled === 1,
        }
      : [],
  );
}

async function calendarOf(hub: Hub, accountId: number, editionId: number): Promise<string> {
  const context = await requireModule(hub.db, editionId, 'TIMETABLE');
  const { editionName: name, url: host } = context;
  const { writeCalendar } = await import('#server/formats/write-calendar.ts');
  return writeCalendar({ name, host, now: hub.clock() }, [
    ...(await talkEntries(hub, accountId, editionId)),
    ...(await meetingEntries(hub.db, context, accountId, editionId)),
  ]);
}

export async function ownCalendar(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
): Promise<string> {
  const { accountId } = viewer;
  return calendarOf(hub, accountId, editionId);
}

/** For a calendar app, which has the link and no account. It ends with its owner's role. */
export async function calendarByLink(hub: Hub, token: string): Promise<string> {
  const link = await hub.db
    .selectFrom('calendarLinks')
    .innerJoin('roles', (join) =>
      join
        .onRef('roles.accountId', '=', 'calendarLinks.accountId')
        .onRef('roles.editionId', '=', 'calendarLinks.editionId'),
    )
    .select(['roles.accountId', 'roles.editionId'])
    .where('token', '=', /^[\w-]+$/.test(token) ? token : '')
    .executeTakeFirst();
  if (!link) throw new Refusal('error.access_denied');
  return calendarOf(hub, link.accountId, link.editionId);
}
