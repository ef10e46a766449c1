import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { Refusal } from '#shared/refusal.ts';

export function decodeText(
  bytes: Buffer,
  named?: string | null,
): { text: string; encoding: string } {
  const encoding = named ?? detect(bytes) ?? '';
  if (!iconv.encodingExists(encoding)) throw new Refusal('error.unknown_encoding', { encoding });
  return { text: iconv.decode(bytes, encoding), encoding };
}
