import { decideHeld, listHeld } from '#server/door/review/held.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import type { TestHub } from './hub.ts';

export const held = async (event: TestHub) => (await listHeld(event.hub, 1)).items;

/** Decides all that is held, or all that is held for one reason, and returns it. */
export async function decideAllHeld(event: TestHub, apply: boolean, only?: string) {
  const items = (await held(event)).filter(({ reason }) => reason === (only ?? reason));
  await decideHeld(event.hub, CONSOLE, 1, { ids: items.map(({ id }) => id), apply });
  return items;
}
