import { confirmedMeetingOf } from '#server/app/meetings/confirmed.ts';
import { requireNotBarred } from '#server/app/people/reach.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { hasModule } from '#shared/site.ts';
import { callKey } from '#shared/video.ts';

export interface Admitted {
  editionId: number;
  call: string;
  accountId: number;
  hasChat: boolean;
  /** A room has a name, and a meeting has its people. */
  name: string | null;
  invited: number[] | null;
}

/** Any member enters an open room; only those who have accepted a meeting enter its call. */
export async function admitToCall(
  db: Db,
  viewer: AccountViewer,
  editionId: number,
  call: string,
): Promise<Admitted> {
  const { accountId } = viewer;
  const [kind, id] = parseOrRefuse(callKey, call).split(':');
  const { modules } = (await contextOf(db, editionId)).edition;
  await requireNotBarred(db, editionId, accountId);
  const admitted = { editionId, call, accountId, hasChat: hasModule(modules, ['CHAT']) };
  if (kind === 'meeting') {
    const { memberIds } = await confirmedMeetingOf(db, editionId, Number(id), accountId);
    return { ...admitted, name: null, invited: memberIds };
  }
  const room = await db
    .selectFrom('videoRooms')
    .select('name')
    .where((eb) => eb.and({ editionId, id: Number(id), link: '' }))
    .executeTakeFirst();
  if (!room) throw new Refusal('error.unknown_video_room');
  return { ...admitted, name: room.name, invited: null };
}
