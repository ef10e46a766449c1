// From a file's sheets to tables whose columns each have a use.
import type { FileColumnUse } from '#shared/column-uses.ts';
import type { Corrections, FileColumn } from '#shared/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { foldedWords } from '#shared/fold.ts';
import { cleanText } from './clean-text.ts';
import { headerOf, looksLikeData, repeatsHeader, uniqueHeadings, type Header } from './header.ts';
import type { Ask } from './questions.ts';
import type { HeaderScore, Row, Sheet } from './sheet.ts';

/** What an importer knows of its columns. */
export interface Vocabulary<Use extends FileColumnUse> {
  mostRows: number;
  uses: readonly Use[];
  /** The uses that several columns may have. The first is that of a column that is not known. */
  spare: [Use, ...Use[]];
  score: HeaderScore;
  /** `sample` is the cleaned cells of the first rows. With no header, headings are `(1)`, `(2)`… */
  recognise(headings: string[], sample: string[][], hasHeader: boolean): Use[];
  isEnough(uses: Use[]): boolean;
}

export interface Table<Use extends FileColumnUse> {
  /** Null for a text file. */
  name: string | null;
  hasHeader: boolean;
  headings: string[];
  uses: Use[];
  /** As they were before this import's own corrections. */
  usesBefore: Use[];
  rows: Row[];
  sample: string[][];
  /** The last row of a text file, if no line end follows it. */
  unfinished: Row | undefined;
}

export interface Headed extends Sheet {
  header: Header;
}

type Choices = Corrections['choices'];

const SAMPLE_ROWS = 500;
const EXAMPLES = 3;

/** The sheets that hold anything, in the file's order, and the one with the best header. */
export function withHeaders(sheets: Sheet[], scoreOf: HeaderScore): [Headed[], Headed] {
  const headed = sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, header: headerOf(sheet.rows, scoreOf) }));
  const merit = ({ header, rows }: Headed): number =>
    rows.length > header.index + 1 ? header.score : -1;
  const [best] = headed.toSorted((a, b) => merit(b) - merit(a));
  if (!best) throw new Refusal('error.empty_file');
  return [headed, best];
}

/** Whether the row that might be the header is one. Where it names nothing known, that is asked. */
export function hasHeader({ header, rows }: Headed, ask: Ask): boolean {
  if (header.score > 0) return true;
  const from = rows.slice(header.index);
  const value = (from[0]?.cells ?? []).map(cleanText).filter(Boolean).join(', ').slice(0, 100);
  if (value.includes('@')) return false;
  const options: ['data', 'header'] | ['header', 'data'] = looksLikeData(from)
    ? ['data', 'header']
    : ['header', 'data'];
  return (ask({ kind: 'first-row', value, options }) ?? options[0]) === 'header';
}

export function tableOf<Use extends FileColumnUse>(
  { name, rows: all, header, endsAbruptly }: Headed,
  isHeaded: boolean,
  vocabulary: Vocabulary<Use>,
  choices: { remembered: Choices; given: Choices },
): Table<Use> {
  const isRepeat = repeatsHeader(all[header.index]?.cells ?? []);
  const rows = isHeaded
    ? all.slice(header.index + 1).filter((row) => !isRepeat(row))
    : all.slice(header.index);
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.map(cleanText));
  // In a workbook a cell cannot slip out of its column, so one with no heading is data too.
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const named = isHeaded ? header.headings : [];
  const length = isHeaded && name === null ? named.length : Math.max(named.length, widest);
  const headings = uniqueHeadings(Array.from({ length }, (_, column) => named[column] ?? ''));

  function corrected(recognised: Use[], list: Choices): Use[] {
    let uses = recognised;
    for (const choice of list) {
      const chosen = headings.indexOf(choice.heading);
      const use = vocabulary.uses.find((known) => known === choice.use);
      if (chosen < 0 || !use) continue;
      const isTaken = (old: Use): boolean => old === use && !vocabulary.spare.includes(use);
      uses = uses.map((old, at) =>
        at === chosen ? use : isTaken(old) ? vocabulary.spare[0] : old,
      );
    }
    return uses;
  }
  const usesBefore = corrected(
    vocabulary.recognise(headings, sample, isHeaded),
    choices.remembered,
  );
  const unfinished = endsAbruptly && rows.at(-1) === all.at(-1) ? rows.at(-1) : undefined;
  const uses = corrected(usesBefore, choices.given);
  return { name, hasHeader: isHeaded, headings, uses, usesBefore, rows, sample, unfinished };
}

/** One for each heading, since a correction holds for every sheet that has it. */
export function columnsOf<Use extends FileColumnUse>(tables: Table<Use>[]): FileColumn[] {
  const columns = tables.flatMap(({ headings, uses, sample }) =>
    headings.map((heading, at) => ({
      heading,
      use: uses[at] ?? ('ignore' as const),
      examples: [...new Set(sample.flatMap((row) => row[at]?.slice(0, 80) || []))].slice(
        0,
        EXAMPLES,
      ),
    })),
  );
  return [...Map.groupBy(columns, ({ heading }) => heading).values()].flatMap(
    ([first]) => first ?? [],
  );
}

/**
 * A vocabulary in which a heading alone says what its column is. Patterns are matched against its
 * folded words with nothing between them, and the first of a use's patterns to match wins.
 */
export function byHeadings<Use extends FileColumnUse>(
  patterns: Record<Use, RegExp[]>,
  mostRows: number,
  isEnough: (uses: (Use | 'ignore')[]) => boolean,
): Vocabulary<Use | 'ignore'> {
  const entries = Object.entries(patterns) as [Use, RegExp[]][];
  function recognise(headings: string[]): (Use | 'ignore')[] {
    const uses = headings.map((): Use | 'ignore' => 'ignore');
    const words = headings.map((heading) =>
      foldedWords(heading.replace(/\([^()]*\)|^.*: (?=\S)/g, '')).join(''),
    );
    for (const [use, list] of entries) {
      const at = list
        .map((pattern) => words.findIndex((word, i) => uses[i] === 'ignore' && pattern.test(word)))
        .find((index) => index >= 0);
      if (at !== undefined) uses[at] = use;
    }
    return uses;
  }
  return {
    mostRows,
    uses: [...entries.map(([use]) => use), 'ignore'],
    spare: ['ignore'],
    score: (cells) => recognise(cells).filter((use) => use !== 'ignore').length,
    recognise,
    isEnough,
  };
}

/** A table's rows by use. A column that the table lacks is left out. */
export function recordsOf<Use extends FileColumnUse>(
  { uses, rows }: Table<Use | 'ignore'>,
  clean: (use: Use, cell: string) => string,
): { row: number; cells: Partial<Record<Use, string>> }[] {
  return rows.map(({ number, cells }) => {
    const record: Partial<Record<Use, string>> = {};
    for (const [at, use] of uses.entries())
      if (use !== 'ignore') record[use] = clean(use, cells[at] ?? '');
    return { row: number, cells: record };
  });
}
