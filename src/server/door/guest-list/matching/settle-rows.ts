// What has to be settled about a list's rows before any is matched to a ticket.
import type { GuestRow } from '#server/formats/guest-list/guest-rows.ts';
import type { GuestList } from '#server/formats/guest-list/read-guest-list.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { fold } from '#shared/fold.ts';
import { IMPORTED_FIELDS, type ImportWarningKind } from '#shared/guest-list.ts';
import { describePerson, labelOf, type Known } from './known.ts';
import { isSomeoneElse, personOf } from './likeness.ts';
import { holdersOf } from './pairing.ts';

export type Warn = (
  row: GuestRow,
  kind: ImportWarningKind,
  value: string,
  more?: { other?: string; otherRow?: number },
) => void;

/** A last row that stops short would revoke its guest's real code, so it is left out unless vouched for. */
export function withoutCutOff({ rows, unfinished }: GuestList, known: Known, ask: Ask): GuestRow[] {
  if (!unfinished) return rows;
  const { row, text, lacksCells, use } = unfinished;
  const startsOnly = (whole: string | null | undefined, part: string | null | undefined): boolean =>
    Boolean(whole && part && whole !== part && whole.startsWith(part));
  const own = known.tickets.find(({ code }) => code === row.code);
  const person = labelOf(row.values);

  function endsInMidCode(code: string): boolean {
    const others = rows.flatMap((other) => (other === row ? [] : (other.code ?? [])));
    const [first = ''] = others;
    const isShortOfPattern =
      others.every(({ length }) => length === first.length) &&
      code.length < first.length &&
      (others.length > 2 || first.startsWith(code.slice(0, 3)));
    const isTheirs = (ticket: Known['tickets'][number]): boolean =>
      code.length > 3 || labelOf({ ...ticket, ...ticket.imported }) === person;
    return (
      isShortOfPattern ||
      known.tickets.some((ticket) => startsOnly(ticket.code, code) && isTheirs(ticket))
    );
  }
  function endsInMidValue(): boolean {
    const field = IMPORTED_FIELDS.find((name) => name === use);
    if (field === 'email' && row.values.email && !/@.+\../.test(row.values.email)) return true;
    const tickets = own
      ? [own]
      : known.tickets.filter((ticket) => labelOf({ ...ticket, ...ticket.imported }) === person);
    return tickets.some(
      ({ imported }) => field && startsOnly(imported?.[field], row.values[field]),
    );
  }

  const isCut =
    lacksCells ||
    (use === 'code' ? !own && row.code !== null && endsInMidCode(row.code) : endsInMidValue());
  if (!isCut) return rows;
  const answer = ask({
    kind: 'cut-off',
    subject: '',
    row: row.row,
    value: text,
    options: ['leave-out', 'include'],
  });
  return answer === 'include' ? rows : rows.filter((other) => other.row !== row.row);
}

/** "VIP", "vip" and "V.I.P." are one type, and "VIP+" another. */
const typeKey = (name: string): string => fold(name).replace(/\s|(?<!\d)[._-]|[._-](?!\d)/g, '');

const NEW_TYPE = 'new';
const MOST_TYPES_OFFERED = 100;

/** Spells each row's type as the edition does. Returns the way to do so for any other name. */
export function settleTypes(rows: GuestRow[], known: Known, ask: Ask): (name: string) => string {
  const exact = new Map(known.types);
  const spellings = new Map(known.types.toReversed().map(([name, now]) => [typeKey(name), now]));
  const current = [...new Set(exact.values())].slice(0, MOST_TYPES_OFFERED);
  const labels = new Map(current.filter((name) => name !== NEW_TYPE).map((name) => [name, name]));
  const byName = Map.groupBy(rows, ({ values }) => values.ticketType ?? '');
  byName.delete('');

  for (const [key, group] of Map.groupBy(byName, ([name]) => typeKey(name))) {
    if (spellings.has(key)) continue;
    const [value = ''] = group.toSorted((a, b) => b[1].length - a[1].length)[0] ?? [];
    const count = group.reduce((sum, [, { length }]) => sum + length, 0);
    const options: [string, ...string[]] = [NEW_TYPE, ...labels.keys()];
    // In an edition's first list every type is new, and there is nothing to ask.
    const answer =
      labels.size > 0 && ask({ kind: 'ticket-type', subject: key, value, count, options, labels });
    spellings.set(key, answer && answer !== NEW_TYPE ? answer : value);
  }
  const spell = (name: string): string => exact.get(name) ?? spellings.get(typeKey(name)) ?? name;
  for (const [name, group] of byName) {
    const spelt = spell(name);
    for (const { values } of group) values.ticketType = spelt;
  }
  return spell;
}

/** Leaves each code on one row, and leaves out a row that only says again what another has said. */
export function withoutRepeats(rows: GuestRow[], known: Known, ask: Ask, warn: Warn): GuestRow[] {
  const owners = new Map(known.tickets.map((ticket) => [ticket.code, ticket]));
  const repeats = new Set<GuestRow>();
  const identity = ({ values }: GuestRow): string =>
    `${values.email?.toLowerCase() ?? ''} ${fold(labelOf(values))}`.trim();

  function dropRepeats(group: GuestRow[], isRepeat: (a: GuestRow, b: GuestRow) => boolean): void {
    for (const [first, ...later] of Map.groupBy(group, identity).values()) {
      for (const row of later.filter((other) => first && isRepeat(first, other))) {
        repeats.add(row);
        // Someone on "Guests" and again on "Cancelled" is cancelled.
        const { status } = row.values;
        if (first && status && status !== 'valid' && first.values.status !== 'cancelled')
          first.values.status = status;
        warn(row, 'repeated-row', labelOf(row.values), { otherRow: first?.row });
      }
    }
  }

  function chooseOwner(code: string, claimants: GuestRow[]): GuestRow | undefined {
    const ticket = owners.get(code);
    const isHolder = ({ values }: GuestRow): boolean =>
      ticket !== undefined &&
      holdersOf(ticket).some((holder) => !isSomeoneElse(personOf(values), holder));
    const people = [...Map.groupBy(claimants, identity).values()].flatMap(([row]) => row ?? []);
    const likeliest = people.find(isHolder) ?? people[0];
    if (people.length < 2 || !likeliest) return likeliest;
    const nameOf = ({ sheet, row }: GuestRow): string => (sheet ? `${sheet}!${row}` : String(row));
    const offered = [likeliest, ...people.filter((row) => row !== likeliest).slice(0, 20)];
    const answer = ask({
      kind: 'shared-code',
      subject: code.slice(0, 200),
      value: code.slice(0, 200),
      count: claimants.length,
      options: [nameOf(likeliest), ...offered.slice(1).map(nameOf)],
      labels: new Map(offered.map((row) => [nameOf(row), describePerson(row.values)])),
    });
    return offered.find((row) => nameOf(row) === answer) ?? likeliest;
  }

  for (const [code, group] of Map.groupBy(rows, (row) => row.code)) {
    if (group.length === 1) continue;
    if (code === null) {
      const named = group.filter((row) => row.sourceId === null && identity(row) !== '');
      dropRepeats(named, (a, b) => a.sheet !== b.sheet);
      for (const [first, ...later] of Map.groupBy(named, identity).values()) {
        for (const row of later.filter((other) => other.row !== first?.row && !repeats.has(other)))
          warn(row, 'possible-duplicate', labelOf(row.values), { otherRow: first?.row });
      }
      continue;
    }
    dropRepeats(
      group,
      (a, b) =>
        a.sourceId === b.sourceId &&
        (a.sheet !== b.sheet || a.values.ticketType === b.values.ticketType),
    );
    const claimants = group.filter((row) => !repeats.has(row));
    const owner = chooseOwner(code, claimants);
    for (const row of claimants.filter((other) => other !== owner)) {
      row.code = null;
      warn(row, 'repeated-code', code, { otherRow: owner?.row });
    }
  }
  return rows.filter((row) => !repeats.has(row));
}
