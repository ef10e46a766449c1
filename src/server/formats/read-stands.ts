import { cleanText } from '#server/formats/table/clean-text.ts';
import { unguardFormula } from '#server/formats/table/formula-guard.ts';
import { readFile, type FileToRead, type Read } from '#server/formats/table/open-file.ts';
import { byHeadings, recordsOf } from '#server/formats/table/tables.ts';
import type { StandCells, StandColumn } from '#shared/expo-import.ts';
import { EXPO_LIMITS } from '#shared/expo.ts';
import { foldedWords } from '#shared/fold.ts';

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

const STANDS = byHeadings(HEADINGS, 2 * EXPO_LIMITS.stands, (uses) => uses.includes('name'));

export interface StandRow {
  row: number;
  cells: StandCells;
}

/** An empty row, a rule, or a total: it says nothing but, perhaps, a number of passes. */
const isFiller = ({ passes: _passes, ...cells }: StandCells): boolean =>
  /^((grand)?total[ei]?)?$/.test(foldedWords(Object.values(cells).join(' ')).join(''));

/** Only a description may have several lines. */
const cleaned = (column: StandColumn, cell: string): string =>
  column === 'description' ? unguardFormula(cell).trim().normalize() : cleanText(cell);

export const readStands = (file: FileToRead): Read<StandRow[]> =>
  readFile(file, (open) =>
    open
      .tables(STANDS)
      .flatMap((table) => recordsOf(table, cleaned))
      .filter(({ cells }) => !isFiller(cells)),
  );
