import type { Hub } from '#server/platform/hub.ts';

export async function inventPeople(_hub: Hub, _editionId: number): Promise<void> {}
