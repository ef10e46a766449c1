import type { Tags } from '#server/app/profiles/tags.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import type { SocialLink } from '#shared/profile.ts';
import { Refusal } from '#shared/refusal.ts';
import { hasModule } from '#shared/site.ts';
import { cardsOf, type PersonCard } from './cards.ts';
import { among, listedFor, requireNetworker, type Networker } from './listing.ts';
import { answering, labelsOf, tagsByPerson, type HeldTag } from './tags.ts';

/** A profile as other participants see it. It never has an email or a phone. */
export interface Person {
  card: PersonCard;
  city: string;
  country: string;
  biography: string;
  links: SocialLink[];
  availableForWork: boolean;
  acceptsMeetings: boolean;
  tags: Tags;
  /** Those of their tags that answer the viewer's. */
  reasons: Tags;
}

/** In the order given, in three statements. The caller knows that the viewer may see them. */
export async function peopleOf(hub: Hub, viewer: Networker, ids: number[]): Promise<Person[]> {
  if (ids.length === 0) return [];
  const cards = await cardsOf(hub, ids);
  const tags = await tagsByPerson(hub.db, viewer.editionId, [viewer.accountId, ...ids]);
  const rows = await hub.db
    .selectFrom('participations')
    .leftJoin('profiles', 'profiles.accountId', 'participations.accountId')
    .select(['participations.accountId', 'availableForWork', 'acceptsMeetings'])
    .select(['city', 'country', 'biography', 'links'])
    .where('editionId', '=', viewer.editionId)
    .where('participations.accountId', 'in', ids)
    .execute();
  const matchmaking = hasModule(viewer.modules, ['MATCHMAKING']);
  const shownOf = (id: number): HeldTag[] =>
    (tags.get(id) ?? []).filter(
      ({ kind }) => matchmaking || kind === 'industries' || kind === 'interests',
    );

  return ids.flatMap((id) => {
    const [card, row] = [cards.get(id), rows.find(({ accountId }) => accountId === id)];
    if (!card || !row) return [];
    const mine = id === viewer.accountId ? [] : shownOf(viewer.accountId);
    return {
      card,
      city: row.city ?? '',
      country: row.country ?? '',
      biography: row.biography ?? '',
      links: JSON.parse(row.links ?? '[]') as SocialLink[],
      availableForWork: row.availableForWork === 1,
      acceptsMeetings: row.acceptsMeetings === 1,
      tags: labelsOf(shownOf(id)),
      reasons: labelsOf(answering(mine, shownOf(id))),
    };
  });
}

/** Someone in the directory, or the viewer as others see them. */
export async function personProfile(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  accountId: number,
): Promise<Person> {
  const me = await requireNetworker(hub.db, viewer, editionId);
  const ids =
    accountId === me.accountId
      ? [accountId]
      : await among(hub.db, listedFor(hub.db, me), [accountId]);
  const [person] = await peopleOf(hub, me, ids);
  if (!person) throw new Refusal('error.person_unavailable');
  return person;
}
