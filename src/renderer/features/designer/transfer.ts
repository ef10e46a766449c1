import { refusalIn } from '#renderer/ui/refusal-of.ts';
import { logoUploadPath, sheetsPath, type Logo } from '#shared/badge/files.ts';
import { LIMITS, tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';

async function request(path: string, token: string | null, body?: ArrayBuffer): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' };
  const response = await fetch(path, body ? { method: 'POST', headers, body } : { headers });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => null)) as { errors?: [object] } | null;
  throw answer ? refusalIn(answer.errors?.[0]) : new Refusal('error.hub_unreachable');
}

export async function uploadLogo(
  file: File,
  editionId: number,
  token: string | null,
): Promise<Logo> {
  if (file.size > LIMITS.logoUploadBytes) throw tooLarge(LIMITS.logoUploadBytes);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('error.no_such_file', { file: file.name });
  });
  return (await (await request(logoUploadPath(editionId), token, bytes)).json()) as Logo;
}

/** Fetched first, since a plain link could not carry the token. */
export async function downloadSheets(
  editionId: number,
  id: string,
  token: string | null,
): Promise<void> {
  const file = await (await request(sheetsPath(editionId, id), token)).blob();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = 'badges.pdf';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
