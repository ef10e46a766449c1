import { ATTENDEE_COLUMNS, ATTENDEE_TIMES } from '#shared/export.ts';
import english from '#shared/texts/en/columns.json' with { type: 'json' };
import italian from '#shared/texts/it/columns.json' with { type: 'json' };
import { fold } from '#shared/fold.ts';
import type { ColumnUse } from '#shared/column-uses.ts';
import { looksLikeEmail } from '#shared/inputs.ts';
import { readHeading, type Heading, type Meaning } from './header-words.ts';
import { readPasted } from './names.ts';
import { readBlocked, readPaid, readStatus } from './status-words.ts';

interface Column {
  index: number;
  heading: Heading | null;
  /** The sample's cells, row by row, and those of them that are not empty. */
  cells: string[];
  filled: string[];
}

const ABOUT_ORDER = { attendee: 0, unsaid: 1, buyer: 2 };
const NAME_USES: Meaning[] = ['firstName', 'lastName', 'fullName', 'fullNameSurnameFirst', 'name'];

const most = (cells: string[], test: (cell: string) => unknown): boolean =>
  cells.filter(test).length > cells.length / 2;
const allDifferent = (cells: string[]): boolean => new Set(cells).size === cells.length;
const isNumber = (cell: string): boolean => /^[\d.,\s€$£-]+(E[+-]?\d+)?$/i.test(cell);

const heads = (heading: string | undefined, column: keyof typeof english | undefined): boolean =>
  column !== undefined && [column, english[column], italian[column]].some((one) => one === heading);

export const isOwnExport = (headings: string[]): boolean =>
  ATTENDEE_COLUMNS.every((column, index) => heads(headings[index], column));

/**
 * Says what each column is for, from its heading and a sample of its cells. The attendee's column
 * beats one that does not say whose it is, and the buyer's is taken only when there is no other.
 */
export function recogniseColumns(
  headings: string[],
  sample: string[][],
  hasHeader: boolean,
): ColumnUse[] {
  // In our own export, an extra field such as "Ticket number" must not be taken for the code.
  if (isOwnExport(headings))
    return headings.map(
      (heading, index) =>
        ATTENDEE_COLUMNS[index] ??
        (heads(heading, ATTENDEE_TIMES[index - ATTENDEE_COLUMNS.length]) ? 'ignore' : 'custom'),
    );
  const columns = headings.map((heading, index): Column => {
    const cells = sample.map((row) => row[index] ?? '');
    return { index, heading: readHeading(heading), cells, filled: cells.filter(Boolean) };
  });
  const uses: ColumnUse[] = columns.map(() => 'custom');
  const assign = (use: ColumnUse, column: Column | undefined): void => {
    if (column) uses[column.index] = use;
  };

  /** The free columns with a meaning, best first. */
  const having = (meaning: Meaning, buyerToo = false): Column[] =>
    columns
      .filter(({ index, heading }) => uses[index] === 'custom' && heading?.meaning === meaning)
      .filter(({ heading }) => buyerToo || heading?.about !== 'buyer')
      .toSorted((a, b) => sureness(a) - sureness(b));

  const onlyBuyerIsNamed = NAME_USES.every((meaning) => having(meaning).length === 0);
  if (hasHeader) assignNames((meaning) => having(meaning, onlyBuyerIsNamed), assign);
  else guessNames(columns, assign);

  const [email, secondEmail] = having('email', true);
  const holdsEmails = ({ index, filled }: Column): boolean =>
    uses[index] === 'custom' && most(filled, looksLikeEmail);
  assign('email', email ?? columns.find(holdsEmails));
  // Beside "Attendee email", a plain "Email" is the order's, and stands in where that is empty.
  if (email?.heading?.about === 'attendee' && secondEmail?.heading?.about === 'unsaid') {
    assign('fallbackEmail', secondEmail);
  }

  const holdsCodes = ({ filled }: Column): boolean =>
    filled.length > 1 && allDifferent(filled) && filled.every((cell) => /^\S*\d\S*$/.test(cell));
  // By its phrase alone: a bare "Barcode" is surer than "Ticket number".
  const codes = having('code').toSorted((a, b) => (a.heading?.rank ?? 0) - (b.heading?.rank ?? 0));
  assign(
    'code',
    codes.find(({ filled }) => filled.length > 0) ?? codes[0] ?? having('ticket').find(holdsCodes),
  );
  assign(
    'ticketType',
    having('ticketType')[0] ??
      [...having('ticket'), ...having('fee')].find(({ filled }) => !most(filled, isNumber)),
  );
  // A code is one ticket, and the quantity beside it is its order's.
  if (!uses.includes('code'))
    assign(
      'quantity',
      having('quantity', true).find(({ filled }) => most(filled, isNumber)),
    );

  assign('company', having('company', onlyBuyerIsNamed)[0]);
  assign(
    'role',
    having('role').find(({ filled }) => !most(filled, isNumber)),
  );
  assign('sharesDetails', having('sharesDetails')[0]);
  assign('note', having('note').find(({ filled }) => filled.length > 0) ?? having('note')[0]);
  assign(
    'sourceId',
    having('sourceId').find(({ filled }) => filled.length > 0 && allDifferent(filled)),
  );

  // "State" and "Stato" are also parts of an address, and "Paid" may be an amount.
  // One word is enough, unless it is short enough to be a province, as NO and SI are.
  const holdsStatuses = ({ filled }: Column): boolean =>
    most(filled, readStatus) || filled.some((cell) => cell.length > 3 && readStatus(cell));
  const statuses = having('status', true);
  assign('status', statuses[0] ?? having('state', true).find(holdsStatuses));
  const saysSo =
    (read: (cell: string) => unknown) =>
    (column: Column): boolean =>
      column.filled.length === 0 || most(column.filled, read);
  const isAmount = ({ filled }: Column): boolean =>
    filled.some((cell) => isNumber(cell) && !/^[01-]$/.test(cell));
  const paymentStatus =
    statuses[1] && most(statuses[1].filled, readStatus) ? statuses[1] : undefined;
  assign(
    'paid',
    having('paid')
      .filter((column) => !isAmount(column))
      .find(saysSo(readPaid)) ?? paymentStatus,
  );
  assign(
    'blocked',
    having('blocked')
      .filter((column) => !isAmount(column))
      .find(saysSo(readBlocked)),
  );
  return uses;
}

const sureness = ({ heading }: Column): number =>
  heading ? ABOUT_ORDER[heading.about] * 100 + heading.rank : 0;

/** With no header, the names are the first columns of words: one whole name, or its two parts. */
function guessNames(
  columns: Column[],
  assign: (use: ColumnUse, column: Column | undefined) => void,
): void {
  const isName = (cell: string): boolean =>
    /^\p{L}[\p{L}\p{M} .,'’-]*$/u.test(readPasted(cell).name ?? '');
  const [first, second] = columns.filter(({ filled }) => most(filled, isName));
  if (!first) return;
  const isWhole = second?.index !== first.index + 1 || most(first.filled, (cell) => / /.test(cell));
  assign(isWhole ? 'fullName' : 'firstName', first);
  if (!isWhole) assign('lastName', second);
}

/**
 * A bare "Name" is the whole name beside nothing, the first name beside "Surname" and the surname
 * beside "Vorname", unless its cells show that it holds both.
 */
function assignNames(
  having: (meaning: Meaning) => Column[],
  assign: (use: ColumnUse, column: Column | undefined) => void,
): void {
  const [first] = having('firstName');
  const [last] = having('lastName');
  assign('firstName', first);
  assign('lastName', last);
  const part = first ?? last;
  if (part && !(first && last)) {
    assign(
      first ? 'lastName' : 'firstName',
      having('name').find((column) => !contains(column, part)),
    );
  }
  const [surnameFirst] = having('fullNameSurnameFirst');
  const [full] = [...having('fullName'), ...having('name')].toSorted(
    (a, b) => sureness(a) - sureness(b),
  );
  if (surnameFirst) assign('fullNameSurnameFirst', surnameFirst);
  else if (full && !most(full.filled, (cell) => isNumber(cell) || readStatus(cell)))
    assign('fullName', full);
}

function contains(whole: Column, part: Column): boolean {
  const pairs = part.cells.flatMap((cell, row) =>
    cell ? [{ cell, name: whole.cells[row] ?? '' }] : [],
  );
  const holding = pairs.filter(
    ({ cell, name }) => name.length > cell.length && fold(name).includes(fold(cell)),
  );
  return pairs.length === 0
    ? most(whole.filled, (name) => name.includes(' '))
    : holding.length > pairs.length / 2;
}

/** A "State" column with something in it, that was not taken for the tickets' status. */
export function doubtfulStatusHeading(
  headings: string[],
  uses: ColumnUse[],
  sample: string[][],
): string | undefined {
  if (uses.includes('status') || uses.includes('paid')) return undefined;
  return headings.find(
    (heading, index) =>
      readHeading(heading)?.meaning === 'state' && sample.some((row) => row[index]),
  );
}
