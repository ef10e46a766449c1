// Profiles for the demo's accounts, and for some of its guests. All of them are invented.
import { createAccount } from '#server/core/accounts/accounts.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import { hashPassword } from '#server/platform/passwords.ts';
import { keepFile } from '#server/core/files/store.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { DEFAULT_LOCALE } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';
import { loadProfile, searchTextOf } from '#server/app/profiles/profile.ts';
import { writeParticipation, writeProfile } from '#server/app/profiles/rows.ts';
import { writeMatchTags, writeProfileTags } from '#server/app/profiles/tags.ts';

const PARTICIPANTS = 40;
/** The first guests are the desk's samples. Every so-manyth after them gives a mix of names. */
const FIRST_GUEST = 12;
const STRIDE = 7;

const PLACES = [
  { country: 'Italy', region: 'Emilia-Romagna', province: 'Bologna', city: 'Bologna' },
  { country: 'Italy', region: 'Lombardia', province: 'Milano', city: 'Milano' },
  { country: 'Germany', region: 'Bayern', city: 'München' },
  { country: 'Portugal', region: 'Norte', city: 'Porto' },
  { country: 'Italy', region: 'Puglia', province: 'Bari', city: 'Bari' },
];

const FISCAL_COLUMNS = {
  Price: '€ 149.00',
  VAT: '22%',
  Organizer: 'Esempio Eventi',
  'Tax seal': '0000E5E3910000AB',
  'Progressive number': '1',
  'Event type': 'Conference',
  Place: 'Palazzo Inventato',
  Sector: 'Stalls',
};

function some(list: string, from: number, count: number): string[] {
  const all = list.split(', ');
  return Array.from({ length: count }, (_, turn) => all[(from + turn * 5) % all.length] ?? '');
}

async function inviteGuests(
  db: Db,
  editionId: number,
  account: { groupId: number; passwordHash: string; createdAt: number },
): Promise<void> {
  const tickets = await db
    .selectFrom('tickets')
    .select(['id', 'email', 'firstName', 'lastName', 'accountId'])
    .where('editionId', '=', editionId)
    .orderBy('position')
    .execute();
  const crowd = tickets.slice(FIRST_GUEST);
  for (let turn = 0; turn < PARTICIPANTS; turn += 1) {
    const { id, email, firstName, lastName, accountId } =
      crowd[(turn * STRIDE) % crowd.length] ?? {};
    if (!id || !email || !firstName || !lastName || accountId) continue;
    const person = { ...account, email, firstName, lastName };
    const holder = await createAccount(db, person, { editionId, role: 'participant' });
    await db.updateTable('tickets').set({ accountId: holder }).where('id', '=', id).execute();
  }
}

export async function inventProfiles(hub: Hub, editionId: number): Promise<void> {
  const { inventAvatar } = await import('./avatar.ts');
  const { groupId, siteId, site } = await contextOf(hub.db, editionId);
  const { t } = createTranslator(DEFAULT_LOCALE);
  const now = hub.clock();
  // Nobody is told this password, so these accounts cannot be signed in to.
  const passwordHash = await hashPassword(newRecordId());

  async function inventProfile(db: Db, accountId: number): Promise<void> {
    const member = { accountId, editionId };
    const known = await loadProfile({ ...hub, db }, member);
    const interests = some(t('profile.starters.interests'), accountId * 7, 3);
    const picture = { type: 'image/jpeg', bytes: inventAvatar(accountId) } as const;
    await writeProfile(db, accountId, {
      ...PLACES[accountId % PLACES.length],
      company: known.company,
      role: known.role,
      biography: `Happy to talk about ${interests[0]} and ${interests[1]}. Say hello at a break.`,
      links: JSON.stringify([{ name: 'Website', url: `https://example.com/people/${accountId}` }]),
      avatarId: await keepFile({ ...hub, db }, picture, { accountId }),
    });
    const industries = some(t('profile.starters.industries'), accountId, 2);
    await writeProfileTags(db, accountId, { industries, interests });
    await writeParticipation(db, member, {
      networking: flag(known.firstName !== ''),
      availableForWork: flag(accountId % 4 === 0),
      acceptsMeetings: 1,
      videoChat: 1,
      search: searchTextOf(known),
      onboardedAt: now,
    });
    await writeMatchTags(db, member, {
      seeks: some(t('profile.starters.needs'), accountId, 2),
      offers: some(t('profile.starters.needs'), accountId * 3 + 1, 2),
    });
    const consent = { ...member, siteId, policyVersion: site.policyVersion, at: now };
    await db
      .insertInto('consents')
      .values([
        { ...consent, kind: 'policy', accepted: 1 },
        { ...consent, kind: 'third-party', accepted: 0 },
      ])
      .execute();
  }

  await hub.db.transaction().execute(async (db) => {
    await db
      .updateTable('tickets')
      .set({ custom: JSON.stringify(FISCAL_COLUMNS) })
      .where('editionId', '=', editionId)
      .where('accountId', 'is not', null)
      .execute();
    await inviteGuests(db, editionId, { groupId, passwordHash, createdAt: now });
    const members = await db
      .selectFrom('roles')
      .select('accountId')
      .distinct()
      .where('editionId', '=', editionId)
      .execute();
    for (const { accountId } of members) await inventProfile(db, accountId);
  });
}
