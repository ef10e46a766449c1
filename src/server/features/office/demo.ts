import type { Hub } from '#server/platform/hub.ts';

export async function inventOffice(_hub: Hub, _editionId: number): Promise<void> {}
