import type { Hub } from '#server/platform/hub.ts';
import { DAY, dayOf, HOUR } from '#shared/time.ts';
import { changeMeetings, settle } from '#server/app/meetings/change.ts';
import { planOf } from '#server/app/meetings/plan.ts';
import { agree, openRequest } from '#server/app/meetings/requests.ts';
import { saveSetup } from '#server/app/meetings/setup.ts';

const MESSAGES = [
  'I would love to hear how you run your community. Coffee?',
  'We are choosing a supplier this spring. Could you show me what you do?',
  'I think our teams have the same problem. Shall we compare notes?',
];
const PAIRS = 18;

/** Two days of slots, other people's bookings, and a meeting in each open state for the attendee. */
export async function inventMeetings(hub: Hub, editionId: number): Promise<void> {
  const { timezone, version } = await planOf(hub.db, editionId);
  if (version > 0) return;
  const periods = [0, 1].flatMap((days) => {
    const day = dayOf(hub.clock() + days * DAY, timezone);
    return [
      { day, opensAt: '10:00', closesAt: '13:00' },
      { day, opensAt: '14:00', closesAt: '18:00' },
    ];
  });
  const areas = [
    { name: 'Networking lounge', tables: 4 },
    { name: 'Terrace', tables: 2 },
  ];
  const rules = { slotMinutes: 30, mostOpen: 10, answerHours: 48, allowsFree: true };
  await saveSetup(hub, { editionId, version, input: { ...rules, periods, areas } });

  await changeMeetings(hub, editionId, async (change) => {
    const { db, now, plan } = change;
    const people = await db
      .selectFrom('participations')
      .innerJoin('accounts', 'accounts.id', 'participations.accountId')
      .select(['id', 'email'])
      .where('editionId', '=', editionId)
      .where('networking', '=', 1)
      .where('acceptsMeetings', '=', 1)
      .orderBy('id', 'desc')
      .execute();
    const attendee = people.find(({ email }) => email === 'attendee@example.com')?.id;
    const crowd = people.map(({ id }) => id).filter((id) => id !== attendee);
    const slots = plan.slots.filter(({ startsAt }) => startsAt > now + 2 * HOUR);
    // Whoever has blocked someone, or been blocked, stays out of it.
    const blocks = await db.selectFrom('blocks').selectAll().execute();
    const free = crowd.filter((id) => !blocks.some((b) => [b.accountId, b.blockedId].includes(id)));

    // With the module taken as off nobody is told, so a new demo writes no mail.
    const quietly = { ...change, plan: { ...plan, has: () => false } };

    async function book(turn: number, from?: number, to?: number, accepted = true): Promise<void> {
      const slot = slots[turn % slots.length];
      if (!from || !to || !slot) return;
      const meetingId = await openRequest(quietly, from, to, {
        kind: 'table',
        startsAt: slot.startsAt,
        message: MESSAGES[turn % MESSAGES.length] ?? '',
        sharesEmail: true,
      });
      if (!accepted) return;
      await agree(db, { meetingId, accountId: to }, true);
      await settle(change, meetingId);
    }
    await book(0, free.shift(), attendee);
    await book(4, free.shift(), attendee, false);
    await book(8, attendee, free.shift(), false);
    for (let pair = 0; pair < PAIRS; pair += 1)
      await book((pair * pair) % 11, free.shift(), free.shift(), pair % 4 > 0);
  });
}
