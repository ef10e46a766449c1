import type { Hub } from '#server/platform/hub.ts';
import { isLive, LIVE_STATES } from '#shared/meetings.ts';
import { changeMeetings, dropOut } from './change.ts';
import { tellOf } from './notices.ts';
import { everyoneIn, findMeeting } from './stored.ts';

/**
 * Takes a blocker out of every meeting to come that has someone they blocked, who knows its time
 * and place. With no account it does so for all, since a block may be older than this rule.
 */
export async function partBlocked(hub: Hub, accountId?: number): Promise<void> {
  const shared = await hub.db
    .selectFrom('blocks')
    .innerJoin('meetingMembers as own', 'own.accountId', 'blocks.accountId')
    .innerJoin('meetingMembers as theirs', (join) =>
      join
        .onRef('theirs.meetingId', '=', 'own.meetingId')
        .onRef('theirs.accountId', '=', 'blockedId'),
    )
    .innerJoin('meetings', 'meetings.id', 'own.meetingId')
    .select(['meetings.id', 'editionId', 'blocks.accountId', 'blockedId'])
    .where('state', 'in', LIVE_STATES)
    .where('endsAt', '>', hub.clock())
    .where((eb) => eb.and(accountId ? [eb('blocks.accountId', '=', accountId)] : []))
    .orderBy('editionId')
    .orderBy('meetings.id')
    .execute();
  for (const { id, editionId, accountId: blocker, blockedId } of shared) {
    await changeMeetings(hub, editionId, async (change) => {
      const meeting = await findMeeting(change.db, editionId, id);
      const named = meeting?.members.filter((member) => member.accountId === blocker) ?? [];
      if (!meeting || !isLive(meeting) || named.length === 0) return;
      const settled = await dropOut(change, id, [blocker], 'cancelled');
      const kind = isLive(settled) ? 'left' : 'cancelled';
      await tellOf(change, settled, everyoneIn(meeting, blocker), { kind, named });
      // In the words used when an account is deleted.
      await tellOf(change, settled, [blockedId], { kind });
    });
  }
}
