// Files go to and from the hub by plain HTTP.
import { refusalInBody } from '#renderer/ui/refusal-of.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { readAgain } from './readings.ts';
import { tooLarge } from '#shared/limits.ts';

/** How long a transfer may stand still. The hub may need most of it to make a large export. */
const PATIENCE = 3 * MINUTE;

interface Upload {
  bytes: ArrayBuffer;
  onProgress?: (percent: number) => void;
}

/** Not by `fetch`, which cannot tell whether an upload is still moving. */
async function transfer(path: string, token: string | null, upload?: Upload): Promise<Blob> {
  const request = new XMLHttpRequest();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function moved(): void {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), PATIENCE);
  }
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve);
    request.addEventListener('progress', moved);
    request.upload.addEventListener('progress', ({ loaded, total }) => {
      moved();
      upload?.onProgress?.(Math.round((100 * loaded) / (total || 1)));
    });
    request.open(upload ? 'POST' : 'GET', path);
    request.responseType = 'blob';
    request.setRequestHeader('authorization', `Bearer ${token}`);
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(upload?.bytes);
    moved();
  });
  clearTimeout(timer);
  const reply = request.response as Blob | null;
  if (reply && request.status >= 200 && request.status < 300) return reply;
  throw refusalInBody((await reply?.text()) ?? '') ?? new Refusal('error.hub_unreachable');
}

/** `Answer` is the caller's word for what the route replies. Like any write, the screen follows it. */
export async function uploadFile<Answer>(
  path: string,
  token: string | null,
  file: File,
  maxBytes: number,
  onProgress?: Upload['onProgress'],
): Promise<Answer> {
  if (file.size > maxBytes) throw tooLarge(maxBytes);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('error.no_such_file', { file: file.name });
  });
  const reply = await transfer(path, token, { bytes, onProgress });
  await readAgain();
  return JSON.parse(await reply.text()) as Answer;
}

/** Fetched, since a plain link could not carry the token. */
export const fetchFile = (path: string, token: string | null): Promise<Blob> =>
  transfer(path, token);
