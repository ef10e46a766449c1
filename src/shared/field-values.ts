// Reading what was typed or imported for a field. What could mean two things is not read at all.
import { z } from 'zod';
import { readDayNumbers, type HasDays } from './days.ts';
import { askedOf, fieldOf, valueOf } from './fields.ts';
import type { Field, FieldValues, HasFields } from './fields.ts';
import { fold } from './fold.ts';
import { centsIn, toDecimal } from './money.ts';
import { Refusal } from './refusal.ts';

const YES = /^(y|yes|true|si|vero|x|1|oui)$/;
const NO = /^(n|no|false|falso|0|non|-)$/;

/** Undefined for what is neither. */
export function yesOrNo(value: string): boolean | undefined {
  const word = fold(value).trim();
  return YES.test(word) ? true : NO.test(word) ? false : undefined;
}

/** Where two people would share a code, letters stand in for its digits. */
const FISCAL_CODE = /^[A-Z]{6}[\dL-NP-V]{2}[A-EHLMPRST][\dL-NP-V]{2}[A-Z][\dL-NP-V]{3}[A-Z]$/;
/** What A to Z, and 0 to 9 as A to J, count for in the first, third, fifth... place. */
// prettier-ignore
const ODD_PLACES = [1, 0, 5, 7, 9, 13, 15, 17, 19, 21, 2, 4, 18, 20, 11, 3, 6, 8, 12, 14, 16, 10, 22, 25, 24, 23];

function readFiscalCode(typed: string): string | null {
  const code = typed.replaceAll(/\s/g, '').toUpperCase();
  if (!FISCAL_CODE.test(code)) return null;
  const ranks = Array.from(code, (sign) => Number.parseInt(sign, 36) - (/\d/.test(sign) ? 0 : 10));
  const check = ranks.pop();
  const sum = ranks.reduce((all, rank, at) => all + (at % 2 ? rank : (ODD_PLACES[rank] ?? 0)), 0);
  return sum % 26 === check ? code : null;
}

function readDate(typed: string): string | null {
  const [, a = '', b = '', year] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(typed) ?? [];
  const [first, second] = [a.padStart(2, '0'), b.padStart(2, '0')];
  const readings = year ? [`${year}-${first}-${second}`, `${year}-${second}-${first}`] : [typed];
  const [day = null, other] = new Set(
    readings.filter((one) => z.iso.date().safeParse(one).success),
  );
  return other ? null : day;
}

function readNumber(typed: string): string | null {
  // 1.000 and 1,000 are a thousand to some and one to others.
  if (!/^-?\d{1,15}([.,]\d{1,6})?$/.test(typed) || /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(typed))
    return null;
  return typed.replace(',', '.');
}

/** A value as it is stored, or null if it does not fit the field. */
export function readValue(edition: HasDays, field: Field, value: string): string | null {
  const typed = value.trim();
  if (typed === '') return '';
  switch (field.type) {
    case 'number':
      return readNumber(typed);
    case 'amount':
    case 'amount-due': {
      const cents = centsIn(typed);
      return cents === null ? null : toDecimal(cents);
    }
    case 'yes-no': {
      const isYes = yesOrNo(typed);
      return isYes === undefined ? null : isYes ? 'yes' : 'no';
    }
    case 'choice':
      return field.choices.find((choice) => fold(choice) === fold(typed)) ?? null;
    case 'date':
      return readDate(typed);
    case 'fiscal-code':
      return readFiscalCode(typed);
    case 'days':
      return readDayNumbers(edition, typed)?.join(', ') ?? null;
    case 'text':
    case 'title':
    case 'badge-name':
    case 'order':
      return typed;
  }
}

/** Why a value cannot be saved, if it cannot. */
export function objectionTo(
  edition: HasDays,
  field: Field,
  value: string,
  name = field.english || field.key,
): Refusal | undefined {
  if (value.trim() === '' && field.required)
    return new Refusal('error.answer_needed', { question: name });
  if (readValue(edition, field, value) !== null) return undefined;
  const kind = field.type === 'amount-due' ? 'amount' : field.type.replace('-', '_');
  return new Refusal(`error.bad_${kind}` as 'error.bad_number', { name });
}

/** Values that someone typed, as they are stored. It refuses one that does not fit. */
export function checkedValues(edition: HasFields & HasDays, values: FieldValues): FieldValues {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => {
      const field = fieldOf(edition, key);
      const objection = objectionTo(edition, { ...field, required: false }, value);
      if (objection) throw objection;
      return [key, readValue(edition, field, value) ?? ''];
    }),
  );
}

export function requireAnswers(edition: HasDays, fields: Field[], values?: FieldValues): void {
  for (const field of fields) {
    const objection = objectionTo(edition, field, valueOf(values, field.key));
    if (objection) throw objection;
  }
}

/** What a desk or a kiosk asks of someone who has no ticket. */
export const walkInFields = (
  edition: HasFields,
  ticketTypeId: number | null,
  atKiosk = false,
): Field[] =>
  askedOf(edition, 'ofWalkIns', ticketTypeId).filter(({ onKiosks }) => onKiosks || !atKiosk);
