// The one way in which an import reads a file: decoded, cut into tables and corrected as the
// organiser says now or said before. It touches no database.
import type { FileColumnUse } from '#shared/column-uses.ts';
import type { Corrections, FileReading } from '#shared/imports.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';
import { decodeText } from './decode-text.ts';
import { startQuestions, type Ask } from './questions.ts';
import { readTable } from './read-table.ts';
import { isWorkbook } from './read-workbook.ts';
import type { Sheet } from './sheet.ts';
import { columnsOf, hasHeader, tableOf, withHeaders } from './tables.ts';
import type { Headed, Table, Vocabulary } from './tables.ts';

/** The corrections to files with these headings. It is stored: add fields, and never change one. */
export interface Memory extends Corrections {
  headings: string[];
}

export interface FileToRead {
  bytes: Uint8Array;
  corrections: Corrections;
  /** Newest first. */
  memories: Memory[];
}

export interface OpenFile {
  ask: Ask;
  /** Null for a workbook. */
  text(): string | null;
  encoding(): string | null;
  /** The sheets as they are, for a layout that is no list. */
  sheets(vocabulary: Vocabulary<FileColumnUse>): Sheet[];
  /** Every sheet that has the columns needed; none if the user has to name them. */
  tables<Use extends FileColumnUse>(vocabulary: Vocabulary<Use>): Table<Use>[];
  /** Whether several sheets could be read, even if the organiser wants only one. */
  hasSeveralLists(): boolean;
  /** The sheets that hold something, and were not read for want of those columns. */
  passedOver(): string[];
  needsMapping(): boolean;
}

export interface Read<Content> {
  content: Content;
  reading: FileReading;
  /** Null when there is nothing to remember. */
  memory: Memory | null;
}

/** Without what depends on the encoding, which has to be recalled by it. */
const plain = (heading: string): string => heading.replace(/[^ -~]+/g, '?').toLowerCase();

/** A list that has gained or lost a column is still the same list. */
function recall(memories: Memory[], headings: string[]): Memory | undefined {
  const here = new Set(headings.map(plain));
  const likeness = (memory: Memory): number => {
    const there = new Set(memory.headings.map(plain));
    return here.intersection(there).size / here.union(there).size;
  };
  return memories
    .filter((memory) => likeness(memory) > 0.5)
    .toSorted((a, b) => likeness(b) - likeness(a))[0];
}

const isUnicode = (encoding: string): boolean => /^(utf|ascii)/i.test(encoding);

export function readFile<Content>(
  { bytes: view, corrections, memories }: FileToRead,
  readContent: (file: OpenFile) => Content,
): Read<Content> {
  const bytes = Buffer.from(view.buffer, view.byteOffset, view.length);
  let decoded = isWorkbook(bytes) ? null : decodeText(bytes, corrections.encoding);
  let memory: Memory | undefined;
  let headings: string[] = [];
  let tables: Table<FileColumnUse>[] = [];
  let passedOver: string[] = [];
  let lists: number | undefined;
  const questions = startQuestions(corrections.answers, () => memory?.answers ?? []);
  const { ask } = questions;

  function sheetsFor<Use extends FileColumnUse>(vocabulary: Vocabulary<Use>): [Headed[], Headed] {
    const limits = {
      rows: vocabulary.mostRows,
      columns: LIMITS.guestListColumns,
      unpackedBytes: LIMITS.guestListUnpackedBytes,
    };
    const read = (): [Headed[], Headed] =>
      withHeaders(readTable(decoded?.text ?? bytes, limits, vocabulary.score), vocabulary.score);
    const sheets = read();
    const { header } = sheets[1];
    headings = header.headings.map((heading, at) => (header.score > 0 ? heading : `(${at + 1})`));
    memory = recall(memories, headings);
    // Saved as UTF-8 this time, the file has no need of last time's correction.
    if (!memory?.encoding || corrections.encoding || !decoded || isUnicode(decoded.encoding))
      return sheets;
    decoded = decodeText(bytes, memory.encoding);
    return read();
  }

  let parsed: [Headed[], Headed] | undefined;
  const sheetsOnce: typeof sheetsFor = (vocabulary) => (parsed ??= sheetsFor(vocabulary));

  function checkChoices(uses: readonly string[], all: string[]): void {
    for (const { heading, use } of corrections.choices) {
      if (!all.includes(heading))
        throw new Refusal('error.unknown_column', { heading, headings: all.join(', ') });
      if (!uses.includes(use))
        throw new Refusal('error.unknown_use', { use, uses: uses.join(', ') });
    }
  }

  function readTables<Use extends FileColumnUse>(vocabulary: Vocabulary<Use>): Table<Use>[] {
    const [sheets, best] = sheetsOnce(vocabulary);
    const choices = { remembered: memory?.choices ?? [], given: corrections.choices };
    const bestIsHeaded = hasHeader(best, ask);
    const main = tableOf(best, bestIsHeaded, vocabulary, choices);
    const others = sheets.map((sheet) =>
      sheet === best
        ? main
        : tableOf(sheet, bestIsHeaded || sheet.header.score > 0, vocabulary, choices),
    );
    const usable = others.filter(
      ({ uses, rows }, at) =>
        vocabulary.isEnough(uses) &&
        rows.length > 0 &&
        (sheets[at]?.header.score ?? 0) >= Math.min(2, best.header.score),
    );
    checkChoices(vocabulary.uses, [...new Set(others.flatMap((table) => table.headings))]);
    if (main.rows.length === 0) throw new Refusal('error.no_rows');
    if (usable.reduce((sum, { rows }) => sum + rows.length, 0) > vocabulary.mostRows)
      throw new Refusal('error.too_many_rows', { max: vocabulary.mostRows });
    lists = usable.length;
    passedOver = others.flatMap((table) =>
      usable.includes(table) || table.rows.length === 0 ? [] : (table.name ?? []),
    );
    const wanted = withoutHidden(usable.length > 1 ? usable.filter(isWanted) : usable);
    tables = wanted.length > 0 ? wanted : [main];
    return wanted;
  }

  const isWanted = ({ name, rows }: Table<FileColumnUse>): boolean =>
    ask({
      kind: 'sheet',
      subject: name ?? '',
      value: name ?? '',
      count: rows.length,
      options: ['include', 'leave-out'],
    }) !== 'leave-out';

  function withoutHidden<Use extends FileColumnUse>(all: Table<Use>[]): Table<Use>[] {
    const count = all.flatMap(({ rows }) => rows.filter(({ hidden }) => hidden)).length;
    if (count === 0) return all;
    const answer = ask({
      kind: 'hidden-rows',
      value: '',
      count,
      options: ['include', 'leave-out'],
    });
    if (answer !== 'leave-out') return all;
    return all.map((table) => ({ ...table, rows: table.rows.filter(({ hidden }) => !hidden) }));
  }

  function close(): Omit<Read<Content>, 'content'> {
    const columns = columnsOf(tables);
    const isAsRemembered = Boolean(memory?.encoding) && memory?.encoding === decoded?.encoding;
    const isSure = decoded === null || (isUnicode(decoded.encoding) && !corrections.encoding);
    const reading = {
      sheet: tables.flatMap(({ name }) => name ?? []).join(', ') || null,
      encoding: decoded?.encoding ?? null,
      encodingExample: isSure ? null : accentedIn(decoded?.text ?? ''),
      columns,
      needsMapping: lists === 0,
      remembered:
        questions.recalled() ||
        (isAsRemembered && !corrections.encoding) ||
        columns.some(({ heading }) => memory?.choices.some((old) => old.heading === heading)),
      questions: questions.listed(),
      openQuestions: questions.open(),
    };
    const choices = [...(memory?.choices ?? []), ...corrections.choices].filter(
      (choice, at, all) => all.findLastIndex(({ heading }) => heading === choice.heading) === at,
    );
    const encoding = corrections.encoding ?? memory?.encoding;
    const answers = questions.lasting();
    const isWorthKeeping = headings.length > 0 && (encoding || choices.length + answers.length > 0);
    return { reading, memory: isWorthKeeping ? { headings, encoding, choices, answers } : null };
  }

  const content = readContent({
    ask,
    text: () => decoded?.text ?? null,
    encoding: () => decoded?.encoding ?? null,
    sheets: (vocabulary) => sheetsOnce(vocabulary)[0],
    tables: readTables,
    hasSeveralLists: () => (lists ?? 0) > 1,
    passedOver: () => passedOver,
    needsMapping: () => lists === 0,
  });
  return { content, ...close() };
}

/** For a file of our own making, which has neither an encoding nor columns to correct. */
export function readPlainly<Content>(
  { corrections }: FileToRead,
  readContent: (ask: Ask) => Content,
): Read<Content> {
  const questions = startQuestions(corrections.answers, () => []);
  const content = readContent(questions.ask);
  const plainly = {
    sheet: null,
    encoding: null,
    encodingExample: null,
    columns: [],
    needsMapping: false,
    remembered: false,
  };
  return {
    content,
    memory: null,
    reading: { ...plainly, questions: questions.listed(), openQuestions: questions.open() },
  };
}

/** The first few different cells with a letter beyond ASCII, by which to judge an encoding. */
function accentedIn(text: string): string | null {
  const cells = text
    .matchAll(/[^\p{ASCII}]/gu)
    .take(50)
    .map(({ index }) => {
      const before = /[^,;\t\r\n"<>|]*$/.exec(text.slice(Math.max(0, index - 40), index));
      const after = /^[^,;\t\r\n"<>|]*/.exec(text.slice(index, index + 40));
      return `${before?.[0] ?? ''}${after?.[0] ?? ''}`.trim();
    });
  return [...new Set(cells)].slice(0, 3).join(' · ') || null;
}
