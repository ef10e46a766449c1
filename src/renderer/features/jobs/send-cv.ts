import { refusalIn } from '#renderer/ui/refusal-of.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { tooLarge } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

/** Not by `fetch`, which cannot tell how much has been sent. `onProgress` gets 0 to 100. */
export async function sendCv(
  path: string,
  token: string | null,
  file: File,
  onProgress: (percent: number) => void,
): Promise<void> {
  if (file.size > FILE_LIMITS.pdfBytes) throw tooLarge(FILE_LIMITS.pdfBytes);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('error.no_such_file', { file: file.name });
  });
  const request = new XMLHttpRequest();
  await new Promise((resolve) => {
    request.addEventListener('loadend', resolve);
    request.upload.addEventListener('progress', ({ loaded }) =>
      onProgress(Math.round((100 * loaded) / file.size)),
    );
    request.open('POST', path);
    request.responseType = 'json';
    request.setRequestHeader('authorization', `Bearer ${token}`);
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.send(bytes);
  });
  if (request.status === 201) return;
  const answer = request.response as { errors?: [object] } | null;
  throw answer ? refusalIn(answer.errors?.[0]) : new Refusal('error.hub_unreachable');
}
