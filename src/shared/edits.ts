// An edit says what each field that it changes was before, so that it never undoes another's work.
import { sha256Hex } from './codes.ts';
import { Refusal, type RefusalData } from './refusal.ts';

/** The `markOf` each changed field's earlier value. A field that is not here was not changed. */
export type Was = Record<string, string>;

/** Part of a request to change a record. With no `was`, the whole input replaces what is stored. */
export interface Edited {
  was?: Was | null;
}

type Fields = Record<string, unknown>;

const QUOTED = 300;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** One spelling for what a form and a table hold differently: nothing, a flag, an instant, an object. */
const spelling = (value: unknown): string =>
  JSON.stringify(value ?? null, (_key, part: unknown) => {
    if (typeof part === 'boolean') return Number(part);
    if (typeof part === 'string') return INSTANT.test(part) ? Date.parse(part) : part || null;
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    const entries = Object.entries(part).filter(
      ([key, one]) => key !== '__typename' && (one ?? '') !== '',
    );
    return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });

/** Stands for a value of any size. */
export const markOf = (value: unknown): string => sha256Hex(spelling(value)).slice(0, 16);

export const changedFields = (began: object, edited: object): string[] =>
  Object.entries(edited)
    .filter(([name, value]) => spelling((began as Fields)[name]) !== spelling(value))
    .map(([name]) => name);

export const wasOf = (began: object, edited: object): Was =>
  Object.fromEntries(
    changedFields(began, edited).map((name) => [name, markOf((began as Fields)[name])]),
  );

function conflict(field: string, theirs: unknown): Refusal {
  const params = { field, now: markOf(theirs) };
  if (typeof theirs !== 'string' || !theirs) return new Refusal('error.changed_meanwhile', params);
  const text = theirs.length > QUOTED ? `${theirs.slice(0, QUOTED).toWellFormed()}…` : theirs;
  return new Refusal('error.text_changed_meanwhile', { ...params, text });
}

/**
 * What to store: the edit's changes, over the record as it now is, which the caller has locked. It
 * refuses if someone else has changed one of the same fields. A field that `current` lacks is as given.
 */
export function mergeEdit<Input extends object>(
  current: { [Field in keyof Input]?: unknown } | null | undefined,
  input: Input,
  was: Edited['was'],
): Input {
  if (!was || !current) return input;
  const merged = Object.entries(input).map(([name, wanted]: [string, unknown]) => {
    if (!(name in current)) return [name, wanted];
    const now = (current as Fields)[name];
    if (!(name in was)) return [name, typeof wanted === 'boolean' ? Boolean(now) : now];
    if (![was[name], markOf(wanted)].includes(markOf(now))) throw conflict(name, now);
    return [name, wanted];
  });
  return Object.fromEntries(merged) as Input;
}

/** If a refusal says that someone else has changed a field, the `was` that would replace their change. */
export function conflictIn({ code, params }: RefusalData): Was | undefined {
  const isOne = code === 'error.changed_meanwhile' || code === 'error.text_changed_meanwhile';
  return isOne ? { [String(params.field)]: String(params.now) } : undefined;
}
