import { savePage } from '#server/app/pages/pages.ts';
import { findPeople } from '#server/app/pages/people.ts';
import type { Hub } from '#server/platform/hub.ts';

const HOST = {
  name: 'Olimpia Benvenuti',
  role: 'Host',
  company: 'Esempio Eventi',
  biography: 'Opens each day, and keeps every talk on time. Like everyone here, she is invented.',
};

/** A people page with each kind of person on it. */
export async function inventOffice(hub: Hub, editionId: number): Promise<void> {
  const found = await findPeople(hub, { editionId, query: '' });
  const people = [
    HOST,
    ...found.flatMap(({ speakerId }) => (speakerId ? [{ speakerId }] : [])).slice(0, 5),
    ...found.flatMap(({ accountId }) => (accountId ? [{ accountId }] : [])).slice(0, 6),
  ];
  const texts = [
    { locale: 'en-US', title: 'Who’s who', body: 'The people to look out for.' },
    { locale: 'it', title: 'Protagonisti', body: 'Le persone da non perdere.' },
  ];
  const page = { kind: 'people', inMenu: true, position: 2, texts };
  await savePage(hub, editionId, null, { ...page, people });
}
