import type { Hub } from '#server/platform/hub.ts';

export async function inventLeads(_hub: Hub, _editionId: number): Promise<void> {}
