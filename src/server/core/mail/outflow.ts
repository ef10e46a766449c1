// Whether mail may leave now. It is kept in the database, so that it holds for every copy of the hub.
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Priority } from '#server/platform/jobs/kind.ts';
import { attemptsSoFar, countAttempt } from '#server/platform/tries.ts';
import { mailServerInput, paceOf, type MailServer, type MailTroubleKind } from '#shared/mail.ts';
import { HOUR, MINUTE, SECOND } from '#shared/time.ts';

const PACE = 'mail sent';
/** Any minute overlaps at most seven of these. */
const [BEAT, BEATS_A_MINUTE] = [10 * SECOND, 7];
/** A wrong password that is tried often locks its account. */
const PAUSES: Record<MailTroubleKind, number> = {
  quota: HOUR,
  login: HOUR,
  unreachable: MINUTE,
  test: 0,
};

export interface MailTrouble {
  kind: MailTroubleKind;
  cause: string;
  /** Nothing is tried until then. */
  until: number;
}

const setting = async (db: Db, name: 'mail' | 'mail-trouble'): Promise<unknown> =>
  JSON.parse(
    (await db.selectFrom('hubSettings').select('value').where('name', '=', name).executeTakeFirst())
      ?.value ?? 'null',
  );

export async function storeSetting(
  db: Db,
  name: 'mail' | 'mail-trouble',
  given: object | null,
): Promise<void> {
  const value = JSON.stringify(given);
  if (given === null) await db.deleteFrom('hubSettings').where('name', '=', name).execute();
  else
    await db
      .insertInto('hubSettings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
}

export const storedMailServer = async (db: Db): Promise<MailServer | null> =>
  mailServerInput.nullable().parse(await setting(db, 'mail'));

/** It stays until a mail has gone. */
export const mailTrouble = async (db: Db): Promise<MailTrouble | null> =>
  (await setting(db, 'mail-trouble')) as MailTrouble | null;

export const noteTrouble = (
  { db, clock }: Hub,
  kind: MailTroubleKind,
  cause: string,
): Promise<void> =>
  storeSetting(db, 'mail-trouble', {
    kind,
    cause: cause.slice(0, 500),
    until: clock() + PAUSES[kind],
  });

export async function resumeMail(db: Db): Promise<void> {
  const trouble = await mailTrouble(db);
  if (trouble) await storeSetting(db, 'mail-trouble', { ...trouble, until: 0 });
}

const shareOf = (server: MailServer): number =>
  Math.floor((paceOf(server) ?? Infinity) / BEATS_A_MINUTE);

/** Null when there is no limit. */
export const mailsAMinute = (server: MailServer): number | null =>
  paceOf(server) === null ? null : (shareOf(server) * MINUTE) / BEAT;

export const takeTurn = async (hub: Hub, server: MailServer): Promise<boolean> =>
  paceOf(server) === null || (await countAttempt(hub, PACE, BEAT)).count <= shareOf(server);

/** Bulk mail gives way to any other that is due. */
export async function canSendMail(hub: Hub, priority: Priority): Promise<boolean> {
  const { db, clock } = hub;
  const server = await storedMailServer(db);
  if (!server) return true;
  if (((await mailTrouble(db))?.until ?? 0) > clock()) return false;
  if (paceOf(server) === null) return true;
  const others = db
    .selectFrom('jobs')
    .select('id')
    .where('state', '=', 'pending')
    .where('priority', 'in', ['urgent', 'normal'])
    .where('runAt', '<=', clock())
    .where('kind', 'like', '%mail')
    .limit(1);
  if (priority === 'bulk' && (await others.executeTakeFirst())) return false;
  return (await attemptsSoFar(hub, PACE)) < shareOf(server);
}

/** The `isReady` of a mail that is still worth sending once a server has been set. */
export const canReachPeople = async (hub: Hub, priority: Priority): Promise<boolean> =>
  (await storedMailServer(hub.db)) !== null && canSendMail(hub, priority);
