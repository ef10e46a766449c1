// Invented conversations, written as though earlier, so that opening the demo alerts nobody.
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { newRecordId } from '#shared/codes.ts';
import { DAY, HOUR, MINUTE } from '#shared/time.ts';
import { settleDirectChat, settleFirstRoom } from '#server/app/chat/conversations.ts';

/** Which of the cast says it, and what. */
type Line = [speaker: number, body: string];

const LOBBY: Line[] = [
  [1, 'Good morning! Is anyone else here for the first time?'],
  [2, 'Me. The cloakroom is to the left of the entrance, if you are looking for it.'],
  [3, 'Buongiorno a tutti! Qualcuno divide un taxi per la stazione stasera?'],
  [1, 'There is a map of the venue at https://example.com/map.'],
];
const DINNER: Line[] = [
  [2, 'I have booked a table for eight at 20:30. Three seats left.'],
  [3, 'Count me in!'],
];
const WITH_SPEAKER: Line[] = [
  [0, 'Hello! I have saved your talk. Will you share the slides?'],
  [1, 'Of course. There is a draft at https://example.com/slides'],
  [0, 'Thank you, that is just what my team needs.'],
  [1, 'Shall we have a coffee afterwards?'],
  [1, 'I will be by the fountain in the courtyard.'],
];
const WITH_GUEST: Line[] = [
  [1, 'We spoke in the queue this morning. Good to meet you!'],
  [0, 'You too. See you at the workshop.'],
];

async function play(
  db: Db,
  id: number,
  cast: number[],
  lines: Line[],
  from: number,
): Promise<void> {
  const rows = lines.map(([speaker, body], place) => ({
    conversationId: id,
    seq: place + 1,
    version: place + 1,
    accountId: cast[speaker] ?? null,
    key: newRecordId(),
    body,
    sentAt: from + place * 7 * MINUTE,
  }));
  await db.insertInto('chatMessages').values(rows).execute();
  await db
    .updateTable('conversations')
    .set({ lastSeq: rows.length, version: rows.length, lastAt: rows.at(-1)?.sentAt })
    .where('id', '=', id)
    .execute();
  // Each has read as far as their own last line.
  for (const { accountId, seq } of rows) {
    await db
      .updateTable('conversationMembers')
      .set({ readSeq: seq })
      .where((eb) => eb.and({ conversationId: id, accountId: accountId ?? 0 }))
      .execute();
  }
}

export async function inventChat(hub: Hub, editionId: number): Promise<void> {
  const now = hub.clock();
  await hub.db.transaction().execute(async (db) => {
    const people = await db
      .selectFrom('participations')
      .innerJoin('accounts', 'accounts.id', 'participations.accountId')
      .select(['id', 'email'])
      .where((eb) => eb.and({ editionId, networking: 1 }))
      .orderBy('id', 'desc')
      .execute();
    const idOf = (name: string): number | undefined =>
      people.find(({ email }) => email === `${name}@example.com`)?.id;
    const [attendee, speaker] = [idOf('attendee'), idOf('speaker')];
    const [guest, another] = people.map(({ id }) => id);
    if (!attendee || !speaker || !guest || !another) return;
    const cast = [attendee, speaker, guest, another];

    await play(db, await settleFirstRoom(db, editionId), cast, LOBBY, now - 3 * HOUR);
    const dinner = await db
      .insertInto('conversations')
      .values({ editionId, kind: 'room', title: 'Dinner plans' })
      .returning('id')
      .executeTakeFirstOrThrow();
    await play(db, dinner.id, cast, DINNER, now - 2 * HOUR);
    for (const [other, lines, ago] of [
      [guest, WITH_GUEST, DAY],
      [speaker, WITH_SPEAKER, HOUR],
    ] as const) {
      const pair = [attendee, other];
      await play(db, await settleDirectChat(db, editionId, pair), pair, lines, now - ago);
    }
  });
}
