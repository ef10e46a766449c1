import { onTestFinished } from 'vitest';
import { addSource, sourceOf } from '#server/office/sources/sources.ts';
import { syncSource } from '#server/office/sources/sync.ts';
import type { Refusal } from '#shared/refusal.ts';
import type { TestHub } from './hub.ts';
import { startStandIn, TOKEN, type Handler } from './pretix.ts';

export async function following(event: TestHub, kind: string, url: string, token = TOKEN) {
  const id = await addSource(event.hub, 1, { kind, url, token });
  return {
    id,
    sync: async () =>
      syncSource(event.hub, await sourceOf(event.hub.db, 1, id)).catch(({ code }: Refusal) => code),
    list: async () =>
      (await event.attendees()).map(
        ({ firstName, code, status }) => `${String(firstName)} ${String(code)} ${String(status)}`,
      ),
  };
}

export async function standIn(handle: Handler) {
  const server = await startStandIn(handle);
  onTestFinished(server.close);
  return server;
}
