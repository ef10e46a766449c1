// What every import has in common, be it of guests, talks or stands: how the file was read, what
// could not be told from it, and the organiser's word on both.
import type { TFunction } from 'i18next';
import { z } from 'zod';
import type { FileColumnUse } from './column-uses.ts';
import { text } from './inputs.ts';
import { LIMITS } from './limits.ts';

export const IMPORT_KINDS = ['guests', 'programme', 'stands'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** Where the file is posted, and how large it may be. */
export const IMPORT_FILES: Record<ImportKind, { folder: string; maxBytes: number }> = {
  guests: { folder: 'guest-lists', maxBytes: LIMITS.guestListBytes },
  programme: { folder: 'programmes', maxBytes: LIMITS.programmeBytes },
  stands: { folder: 'stand-lists', maxBytes: LIMITS.standListBytes },
};

export const importUploadPath = (kind: ImportKind, editionId: number | string): string =>
  `/v1/editions/${editionId}/${IMPORT_FILES[kind].folder}`;

/** The picker's choices. The command line and the API take any name that iconv-lite knows. */
export const ENCODINGS = [
  'UTF-8',
  'UTF-16LE',
  'UTF-16BE',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'macintosh',
  'cp850',
  'Shift_JIS',
  'GB18030',
  'Big5',
  'EUC-KR',
] as const;

export const QUESTION_KINDS = [
  'first-row',
  'sheet',
  'hidden-rows',
  'cut-off',
  'date-order',
  'status',
  'ticket-type',
  'shared-code',
  'same-person',
  'new-code',
  'revive',
  'grid',
  'same-talk',
  'removed-talk',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Their answers hold for the next version of the file. The others are about one row of this one. */
export const LASTING_QUESTIONS: readonly QuestionKind[] = [
  'first-row',
  'sheet',
  'hidden-rows',
  'date-order',
  'status',
  'ticket-type',
  'grid',
];

/** Where in a file: the row as a spreadsheet numbers it, and the sheet if several were read. */
export interface Place {
  row: number | null;
  sheet: string | null;
}

export interface QuestionOption {
  value: string;
  /** Set when the option is the file's or the event's own text, and not a word of ours. */
  label: string | null;
}

export interface Question extends Place {
  /** `KIND:SUBJECT`. An answer given to the bare kind stands for every question of that kind. */
  key: string;
  kind: QuestionKind;
  /** What the file says. */
  value: string;
  /** What it is weighed against, such as the person who is already on the list. */
  other: string | null;
  /** How many rows it is about. */
  count: number;
  options: QuestionOption[];
  /** The answer or, while there is none, what is done meanwhile. */
  outcome: string;
  answered: boolean;
}

export interface FileColumn {
  heading: string;
  use: FileColumnUse;
  examples: string[];
}

export interface FileReading {
  /** The sheets that were read, by name; null for a text file. */
  sheet: string | null;
  /** Null for a workbook. */
  encoding: string | null;
  /** Some text that depends on the encoding, when that was only guessed. */
  encodingExample: string | null;
  columns: FileColumn[];
  /** The columns that the import needs were not found, so it has no rows. */
  needsMapping: boolean;
  /** Corrections from an earlier import were applied. */
  remembered: boolean;
  questions: Question[];
  /** How many have no answer, including any beyond those listed. */
  openQuestions: number;
}

const LONGEST_HEADING = 2 * LIMITS.name;

export const correctionsSchema = z.object({
  encoding: text(40).nullish(),
  choices: z
    .array(z.object({ heading: text(LONGEST_HEADING), use: text(40) }))
    .max(LIMITS.guestListColumns)
    .default([]),
  answers: z
    .array(z.object({ question: text(LONGEST_HEADING), answer: text(LONGEST_HEADING) }))
    .max(LIMITS.importAnswers)
    .default([]),
});
export type Corrections = z.infer<typeof correctionsSchema>;

export function describePlace(t: TFunction, { row, sheet }: Place, what: string): string {
  if (row === null) return what;
  return `${sheet === null ? t('imports.row', { row }) : t('imports.rowOf', { row, sheet })}: ${what}`;
}

export function describeQuestion(t: TFunction, question: Question): string {
  const { kind, value, other, count } = question;
  const asked = t(`imports.question.${kind}`, {
    value,
    other,
    rows: t('imports.rows', { count }),
  });
  return describePlace(t, question, asked);
}

export const describeOption = (t: TFunction, { value, label }: QuestionOption): string =>
  label ?? t(`imports.answer.${value}`, value);
