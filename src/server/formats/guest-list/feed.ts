// A platform's tickets as a file, one to a line, so that they are previewed and imported like any list.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { cleanText } from '#server/formats/table/clean-text.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { TICKET_STATUSES } from '#shared/roster.ts';
import type { GuestRow } from './guest-rows.ts';
import { completeName } from './names.ts';
import type { GuestList } from './read-guest-list.ts';

const START = Buffer.from('\0Foyer feed\n');
const FED = 'feed ';

const cell = z.string().nullish();
const soldSchema = z.object({
  /** The platform's own, which never changes. */
  id: z.string().max(LIMITS.name),
  code: cell,
  status: z.enum(TICKET_STATUSES),
  name: cell,
  firstName: cell,
  lastName: cell,
  email: cell,
  company: cell,
  role: cell,
  ticketType: cell,
  answers: z.array(z.tuple([z.string(), cell])),
  /** From and until when it admits. */
  window: z.tuple([z.int().nullable(), z.int().nullable()]).optional(),
});
export type Sold = z.infer<typeof soldSchema>;

export const fingerprintOf = (line: string): string =>
  FED + hash('sha1', line, 'base64').slice(0, 16);
export const isFed = (fingerprint: string | undefined): boolean =>
  fingerprint?.startsWith(FED) ?? false;

export const isFeed = (bytes: Uint8Array): boolean => START.equals(bytes.subarray(0, START.length));

export async function* writeFeed(lines: Iterable<string>): AsyncGenerator<Buffer> {
  yield START;
  for (const line of lines) yield Buffer.from(`${line}\n`);
}

const tidy = (text: string | null | undefined, most: number = LIMITS.name): string | null =>
  cleanText(text ?? '')
    .slice(0, most)
    .toWellFormed() || null;

export function readFeed(bytes: Uint8Array): GuestList {
  const lines = new TextDecoder().decode(bytes.subarray(START.length)).split('\n').slice(0, -1);
  const rows = lines.map((line, at): GuestRow => {
    const sold = parseOrRefuse(soldSchema, JSON.parse(line));
    const answers = sold.answers
      .slice(0, LIMITS.guestListColumns)
      .map(([key, value]) => [tidy(key) ?? '?', tidy(value, LIMITS.guestListCell)] as const);
    const code = sold.code?.trim() ?? '';
    return {
      row: at + 1,
      sheet: null,
      of: { headings: new Set(answers.map(([key]) => key)), dropped: [], isOwnExport: false },
      fingerprint: fingerprintOf(line),
      sourceId: sold.id,
      code: code !== '' && code.length <= LIMITS.code ? code : null,
      values: {
        ...completeName(
          { firstName: tidy(sold.firstName), lastName: tidy(sold.lastName) },
          tidy(sold.name),
          'given-first',
        ),
        email: tidy(sold.email, LIMITS.email),
        company: tidy(sold.company),
        role: tidy(sold.role),
        ticketType: tidy(sold.ticketType),
        status: sold.status,
      },
      statusUnclear: false,
      custom: Object.fromEntries(
        answers.flatMap(([key, value]) => (value === null ? [] : [[key, value]])),
      ),
      window: sold.window,
    };
  });
  return { rows, warnings: [], codeCandidates: [], unfinished: null };
}
