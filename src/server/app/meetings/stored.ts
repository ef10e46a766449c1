import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';

type Row = Selectable<Tables['meetings']>;
export type Member = Selectable<Tables['meetingMembers']> & { name: string; email: string };
export type Meeting = Row & { members: Member[] };

/** In one statement. */
export async function withMembers(db: Db, rows: Row[]): Promise<Meeting[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const members = await db
    .selectFrom('meetingMembers')
    .innerJoin('accounts', 'accounts.id', 'meetingMembers.accountId')
    .selectAll('meetingMembers')
    .select(['firstName', 'lastName', 'email'])
    .where('meetingId', 'in', ids)
    .orderBy('askedAt')
    .orderBy('accountId')
    .execute();
  const named = members.map((member) => ({ ...member, name: fullName(member) }));
  const byMeeting = Map.groupBy(named, ({ meetingId }) => meetingId);
  return rows.map((row) => ({ ...row, members: byMeeting.get(row.id) ?? [] }));
}

export async function findMeeting(
  db: Db,
  editionId: number,
  id: number,
): Promise<Meeting | undefined> {
  const query = db.selectFrom('meetings').selectAll().where('editionId', '=', editionId);
  return (await withMembers(db, await query.where('id', '=', id).execute()))[0];
}

/** The other time that is proposed for a confirmed meeting. There is one at most. */
export async function proposalFor(
  db: Db,
  editionId: number,
  replaces: number,
): Promise<Meeting | undefined> {
  const open = db
    .selectFrom('meetings')
    .selectAll()
    .where((eb) => eb.and({ editionId, replaces, state: 'pending' }));
  return (await withMembers(db, await open.execute()))[0];
}

export async function requireMeeting(db: Db, editionId: number, id: number): Promise<Meeting> {
  const meeting = await findMeeting(db, editionId, id);
  if (!meeting) throw new Refusal('error.unknown_meeting');
  return meeting;
}

/** Other people's meetings are refused just as those that do not exist. */
export async function requireOwnMeeting(
  db: Db,
  editionId: number,
  id: number,
  accountId: number,
): Promise<{ meeting: Meeting; own: Member }> {
  const meeting = await requireMeeting(db, editionId, id);
  const own = meeting.members.find((member) => member.accountId === accountId);
  if (!own) throw new Refusal('error.unknown_meeting');
  return { meeting, own };
}

export const acceptedIn = ({ members }: Meeting): number[] =>
  members.filter(({ answer }) => answer === 'accepted').map(({ accountId }) => accountId);

export const everyoneIn = ({ members }: Meeting, except?: number): number[] =>
  members.map(({ accountId }) => accountId).filter((id) => id !== except);
