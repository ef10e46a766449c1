import { flag } from '#server/platform/database/tables/columns.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { searchTextOf } from '#server/app/profiles/profile.ts';
import { writeParticipation, writeProfile } from '#server/app/profiles/rows.ts';
import { writeMatchTags, writeProfileTags, type Tags } from '#server/app/profiles/tags.ts';
import { mintBadgeCode } from '#shared/codes.ts';
import type { TestHub } from './hub.ts';

type Traits = Partial<Tags> & { networking?: boolean; forWork?: boolean; country?: string };

/** A participant who is through onboarding, with networking on unless it says otherwise. */
export async function networker(event: TestHub, name: string, traits: Traits = {}) {
  const { db } = event.hub;
  const account = await event.member('participant');
  const member = { accountId: account.id, editionId: event.editionId };
  const [firstName = '', lastName = ''] = name.split(' ');
  const job = { company: 'Esempio Labs', role: 'Engineer' };
  const tags = { industries: [], interests: [], seeks: [], offers: [], ...traits };
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('accounts')
      .set({ firstName, lastName })
      .where('id', '=', account.id)
      .execute();
    await writeProfile(tx, account.id, { ...job, country: traits.country ?? '' });
    await writeProfileTags(tx, account.id, tags);
    await writeParticipation(tx, member, {
      networking: flag(traits.networking ?? true),
      availableForWork: flag(traits.forWork ?? false),
      acceptsMeetings: 1,
      search: searchTextOf({ firstName, lastName, ...job }),
      onboardedAt: 1,
    });
    await writeMatchTags(tx, member, tags);
    const consent = { ...member, siteId: 1, policyVersion: '1', at: 1 };
    await tx
      .insertInto('consents')
      .values([
        { ...consent, kind: 'policy', accepted: 1 },
        { ...consent, kind: 'third-party', accepted: 0 },
      ])
      .execute();
  });
  return {
    ...account,
    ask: (query: string, variables = {}) => event.ask(query, variables, account.token),
  };
}
export type Networker = Awaited<ReturnType<typeof networker>>;

/** The code of a new badge for a ticket. */
export async function badgeOf(
  event: TestHub,
  ticketCode: string,
  owner: { sharesDetails: 0 | 1; accountId?: number },
) {
  const { db } = event.hub;
  const ticketId = await event.ticketId(ticketCode);
  const { badgeKey } = await db
    .selectFrom('editions')
    .select('badgeKey')
    .orderBy('id')
    .executeTakeFirstOrThrow();
  const code = mintBadgeCode(badgeKey, ticketId);
  await db.insertInto('badges').values({ code, ticketId, printedAt: 1 }).execute();
  await db.updateTable('tickets').set(owner).where('id', '=', ticketId).execute();
  return code;
}

/** A participant, for calling a service with no request. */
export const viewerOf = (accountId: number): Viewer => ({
  kind: 'account',
  accountId,
  signInId: '',
  expiresAt: 0,
  roles: [{ editionId: 1, role: 'participant' }],
});
