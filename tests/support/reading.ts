import { readGuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { readFile } from '#server/formats/table/open-file.ts';

/** A file as an import gets it, with nothing remembered. */
export const toRead = (file: string | Buffer, corrections = {}) => ({
  bytes: Buffer.from(file),
  corrections: { choices: [], answers: [], ...corrections },
  memories: [],
});

export const answering = (answers: Record<string, string>) => ({
  answers: Object.entries(answers).map(([question, answer]) => ({ question, answer })),
});

export function readGuests(file: string | Buffer, corrections = {}) {
  const { content, reading } = readFile(toRead(file, corrections), readGuestList);
  return { ...content, ...reading };
}
