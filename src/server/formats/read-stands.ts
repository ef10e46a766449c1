import { cleanText } from '#server/formats/guest-list/cells.ts';
import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { readTable } from '#server/formats/table/read-table.ts';
import { findHeader } from '#server/formats/table/sheet.ts';
import { STAND_COLUMNS, type StandCells, type StandColumn } from '#shared/expo-import.ts';
import { EXPO_LIMITS } from '#shared/expo.ts';
import { foldedWords } from '#shared/fold.ts';
import { LIMITS } from '#shared/limits.ts';
import { Refusal } from '#shared/refusal.ts';

/** Matched against a heading's folded words, with nothing between them. The first to match wins. */
const HEADINGS: Record<StandColumn, RegExp[]> = {
  id: [/^((stand|exhibitor)?(id|code)|codice(espositore)?)$/],
  name: [
    /^((exhibitor|company|stand)name|exhibitor|company|nome(espositore|azienda|stand)|espositore|azienda|ragionesociale)$/,
    /^(name|nome)$/,
  ],
  expo: [/^(expo|hall|pavilion|padiglione)$/],
  category: [/^(category|sector|industry|categoria|settore)$/],
  tier: [/^((sponsor(ship)?)?(tier|level)|livello(sponsor)?)$/],
  booth: [/^(position|booth(number|no)?|stand(number|no)?|location|posizione|n(umero)?stand)$/],
  summary: [/^(summary|tagline|inbreve|sommario)$/],
  description: [/^(description|about|descrizione)$/],
  website: [/^(website|web|url|sito(web|internet)?)$/],
  manager: [/^((manager|contact)email|email(del)?referente)$/, /^(email|manager|referente)$/],
  passes: [/^(pass(es|quota)?|quota|numero(di)?pass)$/],
  passType: [/^((pass|ticket)type|tipo(di)?(pass|biglietto))$/],
};

const TABLE_LIMITS = {
  rows: 2 * EXPO_LIMITS.stands,
  columns: LIMITS.guestListColumns,
  unpackedBytes: LIMITS.guestListUnpackedBytes,
};

export interface StandSheet {
  rows: { row: number; cells: StandCells }[];
  /** The headings that mean nothing here. */
  ignored: string[];
}

function columnsOf(header: string[]): [StandColumn, number][] {
  const words = header.map((heading) => foldedWords(heading.replace(/\([^()]*\)/, '')).join(''));
  return STAND_COLUMNS.flatMap((column): [StandColumn, number][] => {
    const at = HEADINGS[column]
      .map((pattern) => words.findIndex((word) => pattern.test(word)))
      .find((index) => index >= 0);
    return at === undefined ? [] : [[column, at]];
  });
}

function scoreOf(header: string[]): number {
  const columns = columnsOf(header);
  return columns.some(([column]) => column === 'name') ? columns.length : 0;
}

/** An empty row, a rule, or a total: it says nothing but, perhaps, a number of passes. */
const isFiller = ({ passes: _passes, ...cells }: StandCells): boolean =>
  /^((grand)?total[ei]?)?$/.test(foldedWords(Object.values(cells).join(' ')).join(''));

/** Only a description may have several lines. */
const cleaned = (column: StandColumn, cell: string): string =>
  column === 'description' ? unguardFormula(cell).trim().normalize() : cleanText(cell);

/** Reads the sheet with the fullest header. */
export function readStands(bytes: Buffer): StandSheet {
  const [best] = readTable(bytes, TABLE_LIMITS, scoreOf)
    .sheets.map(({ rows }) => ({ grid: rows, ...findHeader(rows, scoreOf) }))
    .toSorted((a, b) => b.score - a.score);
  if (!best?.score) throw new Refusal('error.no_stand_columns');
  const { grid, index, score } = best;
  const header = grid[index] ?? [];
  const columns = columnsOf(header);
  const rows = grid.slice(index + 1).flatMap((line, offset) => {
    const cells = columns.map(([column, at]) => [column, cleaned(column, line[at] ?? '')] as const);
    // A header is repeated on each printed page.
    if (isFiller(Object.fromEntries(cells)) || scoreOf(line) === score) return [];
    return { row: index + offset + 2, cells: Object.fromEntries(cells) };
  });
  const ignored = header.filter(
    (heading, at) => heading.trim() && !columns.some(([, used]) => used === at),
  );
  return { rows, ignored: ignored.map((heading) => heading.slice(0, EXPO_LIMITS.name)) };
}
