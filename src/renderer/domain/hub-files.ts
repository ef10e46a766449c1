// Files go to and from the hub by plain HTTP.
import { refusalIn } from '#renderer/ui/refusal-of.ts';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

async function request(path: string, token: string | null, body?: ArrayBuffer): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  const response = await fetch(path, body ? { method: 'POST', headers, body } : { headers });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => null)) as { errors?: [object] } | null;
  throw answer ? refusalIn(answer.errors?.[0]) : new Refusal('error.hub_unreachable');
}

/** `Answer` is the caller's word for what the route replies. */
export async function uploadFile<Answer>(
  path: string,
  token: string | null,
  file: File,
  maxBytes: number,
): Promise<Answer> {
  if (file.size > maxBytes) throw tooLarge(maxBytes);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('error.no_such_file', { file: file.name });
  });
  return (await (await request(path, token, bytes)).json()) as Answer;
}

/** Fetched, since a plain link could not carry the token. */
export const fetchFile = async (path: string, token: string | null): Promise<Blob> =>
  (await request(path, token)).blob();
