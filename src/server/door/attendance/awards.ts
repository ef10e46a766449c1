// What a ticket has earned, and the code by which anyone can check a certificate of it.
import { loadEditionRules, type EditionRules } from '#server/core/sites/editions.ts';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { hoursIn, type Hours } from '#shared/attendance/hours.ts';
import { newTicketCode } from '#shared/codes.ts';
import { attendeeOf, type Attendee } from './attendees.ts';
import { coursesOf, type Course } from './courses.ts';

export interface Award {
  attendee: Attendee;
  /** These two are null for the event itself, which coming is enough for. */
  course: Course | null;
  hours: Hours | null;
  isEarned: boolean;
}

export type Issued = Tables['certificates'];

export const awardOf = (attendee: Attendee, course: Course | null, hours: Hours | null): Award => ({
  attendee,
  course,
  hours,
  isEarned:
    attendee.status !== 'cancelled' &&
    (hours ? hours.standing === 'qualified' : attendee.visits.length > 0),
});

/** The event's own first, then that of each course that the ticket has been to. */
export async function awardsOf(hub: Hub, rules: EditionRules, ticketId: string): Promise<Award[]> {
  const attendee = await attendeeOf(hub.db, rules, ticketId);
  const attended = (await coursesOf(hub.db, rules.editionId)).filter(({ checkpointIds }) =>
    attendee.visits.some(({ entry }) => checkpointIds.includes(entry.checkpointId)),
  );
  return [
    awardOf(attendee, null, null),
    ...attended.map((course) =>
      awardOf(attendee, course, hoursIn(course, rules.timezone, hub.clock())(attendee.visits)),
    ),
  ];
}

const statedBy = ({
  attendee,
  course,
  hours,
}: Award): Pick<Issued, 'ticketId' | 'courseId' | 'name' | 'minutes' | 'creditCents'> => ({
  ticketId: attendee.id,
  courseId: course?.id ?? null,
  name: attendee.name,
  minutes: hours?.minutes ?? null,
  creditCents: hours && Math.round(hours.credits * 100),
});

/** A certificate keeps its code and its date for as long as it says the same. */
export async function issue(
  db: Db,
  editionId: number,
  awards: Award[],
  now: number,
): Promise<Issued[]> {
  const earlier = await db
    .selectFrom('certificates')
    .selectAll()
    .where(
      'ticketId',
      'in',
      awards.map(({ attendee }) => attendee.id),
    )
    .execute();
  const all = awards
    .map(statedBy)
    .map(
      (stated) =>
        earlier.find((old) =>
          Object.entries(stated).every(([key, value]) => old[key as keyof Issued] === value),
        ) ?? { ...stated, editionId, code: newTicketCode(), issuedAt: now },
    );
  const fresh = all.filter((one) => !earlier.includes(one));
  if (fresh.length > 0) await db.insertInto('certificates').values(fresh).execute();
  return all;
}

export interface Confirmed extends Issued {
  event: string;
  course: string | null;
}

/** Null unless all that the certificate says is still true: a late upload or a correction may have changed it. */
export async function confirmCertificate(hub: Hub, typed: string): Promise<Confirmed | null> {
  const code = typed
    .slice(0, 100)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  const issued = await hub.db
    .selectFrom('certificates')
    .selectAll()
    .where('code', '=', code)
    .executeTakeFirst();
  if (!issued) return null;
  const rules = await loadEditionRules(hub.db, issued.editionId);
  const award = (await awardsOf(hub, rules, issued.ticketId)).find(
    ({ course }) => (course?.id ?? null) === issued.courseId,
  );
  if (!award?.isEarned) return null;
  const { name, minutes, creditCents } = statedBy(award);
  const holds =
    name === issued.name &&
    (minutes ?? 0) >= (issued.minutes ?? 0) &&
    (creditCents ?? 0) >= (issued.creditCents ?? 0);
  return holds ? { ...issued, event: rules.eventName, course: award.course?.name ?? null } : null;
}
