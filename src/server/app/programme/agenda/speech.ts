// What one person has of one talk: their note, their vote and, for its speakers, the slides.
import { deleteFile, storePdf } from '#server/core/files/store.ts';
import { fileUrl } from '#server/core/files/urls.ts';
import { queueMail } from '#server/core/mail/queue-mail.ts';
import { requireTalk, talksGivenBy } from '#server/app/programme/access.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { spendTry } from '#server/platform/tries.ts';
import { denial, rolesIn, type AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { FEWEST_VOTES_SHOWN, noteInput, STARS, voteInput } from '#shared/programme.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { can } from '#shared/roles.ts';
import { HOUR } from '#shared/time.ts';

const MAILS_AN_HOUR = 30;

export interface TalkRef {
  editionId: number;
  talkId: number;
}

export interface Ratings {
  votes: number;
  /** How many gave one star, two, and so on. Null while there are too few to show. */
  spread: number[] | null;
}

export interface Speech {
  note: string;
  stars: number | null;
  slidesUrl: string | null;
  isOwn: boolean;
  /** Only for its speakers and the admins, who may also change the slides. */
  ratings: Ratings | null;
}

async function open(
  db: Db,
  viewer: AccountViewer,
  { editionId, talkId }: TalkRef,
): Promise<{
  accountId: number;
  siteId: number;
  talk: Awaited<ReturnType<typeof requireTalk>>;
  isOwn: boolean;
  isInCharge: boolean;
}> {
  const { accountId } = viewer;
  const { siteId } = await contextOf(db, editionId);
  const talk = await requireTalk(db, editionId, talkId);
  const isOwn = (await talksGivenBy(db, accountId, editionId)).includes(talkId);
  return {
    accountId,
    siteId,
    talk,
    isOwn,
    isInCharge: isOwn || can(rolesIn(viewer, editionId), 'organise'),
  };
}

async function noteOf(db: Db, accountId: number, talkId: number): Promise<string> {
  const query = db.selectFrom('talkNotes').select('note').where('accountId', '=', accountId);
  return (await query.where('talkId', '=', talkId).executeTakeFirst())?.note ?? '';
}

export async function speechOf(hub: Hub, viewer: AccountViewer, ref: TalkRef): Promise<Speech> {
  const { db } = hub;
  const { accountId, talk, isOwn, isInCharge } = await open(db, viewer, ref);
  const vote = await db
    .selectFrom('talkVotes')
    .select('stars')
    .where('talkId', '=', talk.id)
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  return {
    note: await noteOf(db, accountId, talk.id),
    stars: vote?.stars ?? null,
    slidesUrl: talk.slidesId && fileUrl(hub, talk.slidesId),
    isOwn,
    ratings: isInCharge ? await ratingsOf(db, talk.id) : null,
  };
}

async function ratingsOf(db: Db, talkId: number): Promise<Ratings> {
  const rows = await db
    .selectFrom('talkVotes')
    .select(({ fn }) => ['stars', fn.countAll<number>().as('count')])
    .where('talkId', '=', talkId)
    .groupBy('stars')
    .execute();
  const spread = STARS.map((stars) => rows.find((row) => row.stars === stars)?.count ?? 0);
  const votes = spread.reduce((sum, count) => sum + count);
  return { votes, spread: votes < FEWEST_VOTES_SHOWN ? null : spread };
}

export async function saveNote(
  { db }: Hub,
  viewer: AccountViewer,
  input: TalkRef & Edited & { note: string },
): Promise<void> {
  const { accountId, talk } = await open(db, viewer, input);
  const given = parseOrRefuse(noteInput, input);
  const key = { accountId, talkId: talk.id };
  const stored = await db
    .insertInto('talkNotes')
    .values({ ...key, note: '' })
    .onConflict((conflict) => conflict.columns(['accountId', 'talkId']).doUpdateSet(key))
    .returning('note')
    .executeTakeFirstOrThrow();
  await db
    .updateTable('talkNotes')
    .set(mergeEdit(stored, given, input.was))
    .where((eb) => eb.and(key))
    .execute();
}

/** To the account's own address, and no other. */
export async function mailNote(hub: Hub, viewer: AccountViewer, ref: TalkRef): Promise<void> {
  const { db } = hub;
  const { accountId, siteId, talk } = await open(db, viewer, ref);
  const note = await noteOf(db, accountId, talk.id);
  if (note.trim() === '') throw new Refusal('error.no_note');
  await spendTry(hub, `notes of ${accountId}`, MAILS_AN_HOUR, HOUR);
  const { email } = await db
    .selectFrom('accounts')
    .select('email')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  const { base } = await contextOf(db, ref.editionId);
  await queueMail(db, { siteId, to: email }, ({ t }) => ({
    subject: t('programme.notes.subject', { title: talk.title }),
    paragraphs: note.split(/\n+/),
    action: { label: t('programme.notice.open'), path: `${base}/speech/${talk.id}` },
  }));
}

/** Once a person, from when the talk starts, and never for one's own. */
export async function vote(
  { db, clock }: Hub,
  viewer: AccountViewer,
  input: TalkRef & { stars: number },
): Promise<void> {
  const { accountId, talk, isOwn } = await open(db, viewer, input);
  const { stars } = parseOrRefuse(voteInput, input);
  if (isOwn) throw new Refusal('error.own_talk');
  if (talk.isBreak || talk.cancelled || (talk.startsAt ?? Infinity) > clock())
    throw new Refusal('error.voting_not_open');
  const counted = await db
    .insertInto('talkVotes')
    .values({ accountId, talkId: talk.id, stars })
    .onConflict((conflict) => conflict.doNothing())
    .returning('stars')
    .executeTakeFirst();
  if (!counted) throw new Refusal('error.already_voted');
}

/** Replaces the slides or, given no file, removes them. */
export async function setSlides(
  hub: Hub,
  viewer: AccountViewer,
  ref: TalkRef,
  pdf: AsyncIterable<Buffer> | null,
): Promise<void> {
  const { talk, isInCharge } = await open(hub.db, viewer, ref);
  if (!isInCharge) throw denial(viewer);
  const slidesId = pdf && (await storePdf(hub, pdf, {}));
  await hub.db.transaction().execute(async (db) => {
    const before = await requireTalk(db, ref.editionId, talk.id);
    await db.updateTable('talks').set({ slidesId }).where('id', '=', talk.id).execute();
    if (before.slidesId) await deleteFile(db, before.slidesId);
  });
}
