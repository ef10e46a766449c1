import Papa from 'papaparse';
import { Refusal } from '#shared/refusal.ts';
import {
  findHeader,
  isFilled,
  type HeaderScore,
  type Row,
  type Sheet,
  type TableLimits,
} from './sheet.ts';

/** Hand-typed lists put a space after the separator, which would otherwise hide a quote. */
const SEPARATORS = [',', ';', '\t', '|', ', ', '; ', '\t ', '| ', ':', '^', '~'];
const SAMPLE_CHARACTERS = 200_000;
const SAMPLE_ROWS = 200;

export function readDelimited(source: string, limits: TableLimits, scoreOf: HeaderScore): Sheet {
  const lines = source.replace(/\r\n?/g, '\n');
  // Excel's way to name the separator. The line is emptied, not dropped, to keep the row numbers.
  const declared = /^"?sep=(.)"?\n/i.exec(lines);
  const text = declared ? lines.slice(declared[0].length - 1) : lines;
  const delimiter = declared?.[1] ?? guessSeparator(text.slice(0, SAMPLE_CHARACTERS), scoreOf);

  const rows: Row[] = [];
  let number = 0;
  let endsAbruptly = false;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      number += 1;
      // After a stray quote the parser swallows the rows that follow, so nothing can be trusted.
      if (errors.some(({ type }) => type === 'Quotes'))
        throw new Refusal('error.broken_quotes', { row: number });
      endsAbruptly = cells.some(isFilled);
      if (endsAbruptly && rows.push({ number, cells }) > limits.rows)
        throw new Refusal('error.too_many_rows', { max: limits.rows });
    },
  });
  return { name: null, rows, endsAbruptly };
}

/** The separator that shows the best header, and then the most rows as wide as that header. */
function guessSeparator(sample: string, scoreOf: HeaderScore): string {
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, {
      delimiter,
      newline: '\n',
      preview: SAMPLE_ROWS,
    });
    const header = findHeader(data, scoreOf);
    const width =
      header.score > 0 ? data[header.index]?.length : Math.max(...data.map((row) => row.length));
    const regularRows = width === 1 ? 0 : data.filter((row) => row.length === width).length;
    const strayQuotes = data.flat().filter((cell) => cell.startsWith(' "')).length;
    return { delimiter, score: header.score, regularRows, strayQuotes, width };
  });
  const [best] = trials.toSorted(
    (a, b) => b.score - a.score || b.regularRows - a.regularRows || a.strayQuotes - b.strayQuotes,
  );
  // A list with one column has no separator, and "Rossi, Maria" is one name.
  return best && best.width !== 1 ? best.delimiter : '\t';
}
