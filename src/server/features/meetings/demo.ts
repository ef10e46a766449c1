import type { Hub } from '#server/platform/hub.ts';

export async function inventMeetings(_hub: Hub, _editionId: number): Promise<void> {}
