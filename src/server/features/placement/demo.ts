import type { Hub } from '#server/platform/hub.ts';

export async function inventPlacement(_hub: Hub, _editionId: number): Promise<void> {}
