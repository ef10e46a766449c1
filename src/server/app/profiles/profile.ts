import { fileUrl } from '#server/core/files/urls.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { writeValues } from '#server/door/roster/tickets/values.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { readValue } from '#shared/field-values.ts';
import { foldedWords } from '#shared/fold.ts';
import { profileSchema } from '#shared/profile.ts';
import type { Answer, OptIn, ProfileDetails, ProgramView, SocialLink } from '#shared/profile.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { HOUR } from '#shared/time.ts';
import { answerTo, unmetFields } from '#shared/user-fields.ts';
import { answersOf, userFieldsOf } from './answers.ts';
import { writeParticipation, writeProfile } from './rows.ts';
import { tagsOf, writeProfileTags, type Tags } from './tags.ts';
import { ticketsHeldBy } from './tickets.ts';

const AVATAR_URL_LIFE = 12 * HOUR;
/** Short enough for an entry of a PostgreSQL index, in any script. */
const SEARCH_LENGTH = 500;

export interface Profile
  extends Member, Omit<ProfileDetails, 'locale'>, Tags, Record<OptIn, boolean> {
  locale: string | null;
  /** A signed address. */
  avatar: string | null;
  programView: ProgramView;
}

export async function loadProfile(hub: Hub, { accountId, editionId }: Member): Promise<Profile> {
  const row = await hub.db
    .selectFrom('accounts')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .leftJoin('participations', (join) =>
      join.onRef('participations.accountId', '=', 'accounts.id').on('editionId', '=', editionId),
    )
    .select(['firstName', 'lastName', 'locale', 'company', 'role', 'biography', 'links'])
    .select(['country', 'region', 'province', 'city', 'avatarId', 'programView', 'answers'])
    .select(['networking', 'availableForWork', 'acceptsMeetings', 'videoChat'])
    .where('accounts.id', '=', accountId)
    .executeTakeFirstOrThrow();
  const ticket = await hub.db
    .selectFrom('tickets')
    .select(['firstName', 'lastName', 'company', 'role', 'editionId'])
    .where('accountId', '=', accountId)
    .orderBy('position')
    .execute()
    .then((tickets) => tickets.find((held) => held.editionId === editionId));
  return {
    accountId,
    editionId,
    firstName: row.firstName ?? ticket?.firstName ?? '',
    lastName: row.lastName ?? ticket?.lastName ?? '',
    company: row.company ?? ticket?.company ?? '',
    role: row.role ?? ticket?.role ?? '',
    country: row.country ?? '',
    region: row.region ?? '',
    province: row.province ?? '',
    city: row.city ?? '',
    biography: row.biography ?? '',
    links: JSON.parse(row.links ?? '[]') as SocialLink[],
    answers: await answersOf(
      hub.db,
      { accountId, editionId },
      JSON.parse(row.answers ?? '[]') as Answer[],
    ),
    locale: row.locale,
    avatar: row.avatarId && fileUrl(hub, row.avatarId, AVATAR_URL_LIFE),
    programView: row.programView ?? 'list',
    networking: row.networking === 1,
    availableForWork: row.availableForWork === 1,
    acceptsMeetings: row.acceptsMeetings === 1,
    videoChat: row.videoChat === 1,
    ...(await tagsOf(hub.db, editionId, [accountId])),
  };
}

export function searchTextOf(
  person: Record<'firstName' | 'lastName' | 'company' | 'role', string | null>,
): string {
  const words = foldedWords(
    [person.lastName, person.firstName, person.company, person.role].join(' '),
  );
  return words.join(' ').slice(0, SEARCH_LENGTH).toWellFormed();
}

async function writeDetails(db: Db, member: Member, details: ProfileDetails): Promise<void> {
  const { firstName, lastName, locale, links, answers, industries, interests, ...rest } = details;
  const { accountId } = member;
  await db
    .updateTable('accounts')
    .set({ firstName, lastName, locale })
    .where('id', '=', accountId)
    .execute();
  await writeProfile(db, accountId, { ...rest, links: JSON.stringify(links) });
  await writeProfileTags(db, accountId, { industries, interests });
  await writeParticipation(db, member, { answers: JSON.stringify(answers) });
  await db
    .updateTable('participations')
    .set({ search: searchTextOf(details) })
    .where('accountId', '=', accountId)
    .execute();
}

/** The ticket keeps its own name, which only the desk changes. */
export async function saveProfile(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  input: unknown,
  was?: Edited['was'],
): Promise<void> {
  const member = { accountId: viewer.accountId, editionId };
  const given = parseOrRefuse(profileSchema, input);
  const fields = await userFieldsOf(hub.db, member);
  const toEach = (answers: Answer[]): Answer[] =>
    fields.questions.map((question) => ({
      question: question.key,
      answer: readValue({}, question, answerTo(question, answers)) ?? '',
    }));
  await changeRoster(hub, editionId, async ({ db, touch }) => {
    await writeParticipation(db, member, {});
    // The language is whichever the form was shown in.
    const { avatar, locale: _, ...stored } = await loadProfile({ ...hub, db }, member);
    const details = mergeEdit(stored, given, was);
    const [unmet] = unmetFields(fields, { ...details, avatar });
    if (unmet) throw unmet[1];
    const answers = toEach(details.answers);
    const [ticket] = await ticketsHeldBy(db, member);
    await writeDetails(db, member, { ...details, answers: ticket ? [] : answers });
    if (!ticket || answers.length === 0) return;
    await writeValues(
      db,
      ticket.id,
      Object.fromEntries(answers.map((one) => [one.question, one.answer])),
    );
    await touch(ticket.id);
  });
}
