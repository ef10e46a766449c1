// What a row does to the ticket that it stands for. Only what the file itself changed since last
// time is applied, so that corrections made in Foyer survive.
import { isDeepStrictEqual } from 'node:util';
import type { GuestRow, GuestValues } from '#server/formats/guest-list/guest-rows.ts';
import { cleanText } from '#server/formats/table/clean-text.ts';
import type { Ask } from '#server/formats/table/questions.ts';
import { pickValues } from '#shared/fields.ts';
import { IMPORTED_FIELDS, type ImportedField } from '#shared/guest-list.ts';
import { describePerson, labelOf, type KnownTicket, type LastImported } from './known.ts';
import { isSomeoneElse, personOf } from './likeness.ts';
import type { Match } from './match-rows.ts';
import type { Warn } from './settle-rows.ts';

/** What belongs to the holder, and does not pass with the ticket. */
export const NOBODY = {
  firstName: null,
  lastName: null,
  email: null,
  company: null,
  role: null,
  note: null,
  sharesDetails: null,
};

type Custom = Record<string, string>;

interface Context {
  /** The row's code if the ticket takes it, and the code that it takes, which may be one of ours. */
  listed: string | null;
  code: string | null;
  lasting?: string[];
  spellType(name: string): string;
  ask: Ask;
  warn: Warn;
}

interface Update {
  after: KnownTicket;
  changed: (ImportedField | 'code' | 'custom')[];
  /** Whether there is anything to store, if only the record of what was imported. */
  isNews: boolean;
}

const pick = (values: GuestValues, fields: ImportedField[]): GuestValues =>
  Object.fromEntries(fields.map((field) => [field, values[field]]));

export function updated(row: GuestRow, match: Match, context: Context): Update {
  const { ticket: before, isTransfer, isReread } = match;
  const { isOwnExport, dropped } = row.of;
  const last: LastImported = { ...before.imported };
  if (last.ticketType) last.ticketType = context.spellType(last.ticketType);
  const emptied = dropped.map((field) => [field, field === 'status' ? 'valid' : null]);
  const values: GuestValues = {
    ...(isTransfer && NOBODY),
    ...(isReread && Object.fromEntries(emptied)),
    ...row.values,
  };
  // The list still names the first holder of a ticket that was passed on in Foyer.
  const isAboutAnother =
    before.passedOn === true &&
    !isTransfer &&
    isSomeoneElse(personOf(row.values), personOf(before));

  const given = IMPORTED_FIELDS.filter((field) => values[field] !== undefined);
  // Reading puts a cell on one line, which is no change to a note that was exported with several.
  const differs = (field: ImportedField): boolean =>
    values[field] !== before[field] && values[field] !== cleanText(before[field] ?? '');
  const wasSaidBefore = (field: ImportedField): boolean => values[field] === (last[field] ?? null);
  let unanswered = false;

  function applies(field: ImportedField): boolean {
    if (field in NOBODY && (isTransfer || isAboutAnother)) return isTransfer;
    if (!isOwnExport && wasSaidBefore(field)) return false;
    if (field === 'status' && before.status === 'cancelled') {
      // A list may take back its own cancellation, but not one that it knows nothing of.
      if (!isOwnExport && last.status === 'cancelled') return true;
      const answer = context.ask({
        kind: 'revive',
        row: row.row,
        sheet: row.sheet,
        value: describePerson(before),
        options: ['keep-cancelled', 'revive'],
      });
      unanswered = answer === null;
      return answer === 'revive';
    }
    const isOutdated = before.replaced?.some((old) => old[field] === values[field]) ?? false;
    if (!isOwnExport || !isOutdated) return true;
    context.warn(row, 'kept-correction', labelOf(before), { other: before[field] ?? '' });
    return false;
  }

  const fields = given.filter((field) => differs(field) && applies(field));
  const current = JSON.parse(before.custom) as Custom;
  const lastCustom = last.custom ?? (before.imported ? current : {});
  let custom = current;
  if (isTransfer) custom = { ...pickValues(current, context.lasting ?? []), ...row.custom };
  else if (!isAboutAnother) custom = withChanges(current, lastCustom, row);

  // Our export repeats the corrections made here, and the next list would seem to take them back.
  const recorded = isOwnExport
    ? fields
    : given.filter((field) => !(field === 'status' && unanswered));
  const imported: LastImported = {
    ...before.imported,
    ...pick(values, recorded),
    ...(context.listed !== null && { code: context.listed }),
    ...(!isOwnExport && {
      custom: isTransfer ? row.custom : withChanges(lastCustom, lastCustom, row),
      fingerprint: row.fingerprint,
    }),
    ...(row.window && { window: row.window }),
  };
  const isSameCustom = isDeepStrictEqual(custom, current);
  const after = {
    ...before,
    ...pick(values, fields),
    code: context.code ?? before.code,
    custom: isSameCustom ? before.custom : JSON.stringify(custom),
    sourceId: row.sourceId ?? before.sourceId,
    imported: isOwnExport && fields.length === 0 && !context.listed ? before.imported : imported,
  };
  const changed = [
    ...fields,
    ...(context.code === null ? [] : ['code' as const]),
    ...(isSameCustom ? [] : ['custom' as const]),
  ];
  const isNews =
    changed.length > 0 ||
    after.sourceId !== before.sourceId ||
    !isDeepStrictEqual(after.imported, before.imported);
  return { after, changed, isNews };
}

/** The file's columns change their own fields, and leave those of other files. */
function withChanges(current: Custom, last: Custom, { custom, of }: GuestRow): Custom {
  const [fields, was, is] = [current, last, custom].map((all) => new Map(Object.entries(all)));
  for (const heading of of.headings) {
    const value = is?.get(heading);
    if (value === was?.get(heading)) continue;
    if (value !== undefined) fields?.set(heading, value);
    // An export that is older than a field has a blank for it.
    else if (!of.isOwnExport) fields?.delete(heading);
  }
  return Object.fromEntries(fields ?? []);
}
