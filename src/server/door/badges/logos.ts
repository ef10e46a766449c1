import type { Logo } from '#shared/badge/files.ts';
import { LIMITS, tooLarge } from '#shared/limits.ts';

/** Makes a picture fit for a template. Nothing is stored until that template is saved. */
export async function acceptLogo(editionId: number, body: AsyncIterable<Buffer>): Promise<Logo> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of body) {
    size += part.length;
    if (size > LIMITS.logoUploadBytes) throw tooLarge(LIMITS.logoUploadBytes);
    parts.push(part);
  }
  const { prepareLogoInThread } = await import('./logo-thread.ts');
  return prepareLogoInThread(Buffer.concat(parts));
}
