import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Hub } from '#server/platform/hub.ts';
import { filePath } from '#shared/files.ts';
import { HOUR } from '#shared/time.ts';

const sign = ({ tokenSecret }: Hub, id: string, until: number): string =>
  createHmac('sha256', tokenSecret).update(`file ${id} ${until}`).digest('base64url');

/**
 * An address that opens a private file for whoever holds it, so mint one only for a viewer who may
 * see the file. It works for one to two times `life`, and stays the same meanwhile so that
 * browsers can keep the file.
 */
export function fileUrl(hub: Hub, id: string, life = HOUR): string {
  const until = (Math.floor(hub.clock() / life) + 2) * life;
  return `${filePath(id)}?until=${until}&signature=${sign(hub, id, until)}`;
}

export function isSigned(hub: Hub, id: string, until: number, signature: string): boolean {
  const [given, due] = [Buffer.from(signature), Buffer.from(sign(hub, id, until))];
  return until > hub.clock() && given.length === due.length && timingSafeEqual(given, due);
}
