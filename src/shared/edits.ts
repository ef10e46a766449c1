// An edit says what each field that it changes was before, so that it never undoes another's work.
import { Refusal, type RefusalData } from './refusal.ts';

/** By field. A field that is not here was not changed. */
export type Was = Record<string, unknown>;

const QUOTED = 300;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** One spelling for what a form and a table hold differently: nothing, an instant, an object. */
const spelling = (value: unknown): string =>
  JSON.stringify(value ?? null, (_key, part: unknown) => {
    if (typeof part === 'string') return INSTANT.test(part) ? Date.parse(part) : part || null;
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    const entries = Object.entries(part).filter(([key, one]) => key !== '__typename' && (one ?? '') !== '');
    return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });

const isSame = (a: unknown, b: unknown): boolean => spelling(a) === spelling(b);

export const wasOf = (began: object, edited: object): Was =>
  Object.fromEntries(
    Object.entries(edited)
      .map(([name, value]) => [name, (began as Was)[name] ?? null, value])
      .filter(([, old, value]) => !isSame(old, value)),
  ) as Was;

/**
 * What to store: the edit's changes, over the record as it now is. It refuses if someone else has
 * changed one of the same fields. With no `was`, or for a field that `current` lacks, the input stands.
 */
export function applyEdit<Input extends object>(
  current: { [Field in keyof Input]?: unknown },
  input: Input,
  was: Was | null | undefined,
): Input {
  if (!was) return input;
  const [now, wanted] = [current as Was, input as Was];
  const fields = Object.keys(now).filter((name) => name in input || name in was);
  const field = fields.find(
    (name) => name in was && !isSame(now[name], was[name]) && !isSame(now[name], wanted[name]),
  );
  if (field === undefined) {
    const untouched = fields.filter((name) => !(name in was)).map((name) => [name, now[name]]);
    return { ...input, ...(Object.fromEntries(untouched) as object) };
  }
  const theirs = now[field] ?? null;
  const conflict = { field, now: JSON.stringify(theirs) };
  if (typeof theirs !== 'string' || !theirs) throw new Refusal('error.changed_meanwhile', conflict);
  const text = theirs.length > QUOTED ? `${theirs.slice(0, QUOTED).toWellFormed()}…` : theirs;
  throw new Refusal('error.text_changed_meanwhile', { ...conflict, text });
}

/** The field that a refusal says someone else has changed, with what it now holds. */
export function conflictIn({ code, params }: RefusalData): Was | undefined {
  if (code !== 'error.changed_meanwhile' && code !== 'error.text_changed_meanwhile') return undefined;
  return { [String(params.field)]: JSON.parse(String(params.now)) as unknown };
}
