import { contextOf } from '#server/core/sites/access.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeSetup } from '#server/door/roster/checkpoints/checkpoints.ts';
import { rosterSlices } from '#server/door/roster/tickets/slices.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { readValue } from '#shared/field-values.ts';
import { FIELD_LIMITS, fieldInput, plainColumn, SPECIAL_TYPES } from '#shared/fields.ts';
import type { Field, FieldValues } from '#shared/fields.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { fullName } from '#shared/roster.ts';
import { isBuiltIn, readUserFields, writeUserFields } from '#shared/user-fields.ts';

const MISFITS_SHOWN = 5;

/** Those that were set up. Release 0.1.0 had only questions, among the edition's `UserFields`. */
export async function definedFields(db: Db, editionId: number): Promise<Field[]> {
  const edition = db.selectFrom('editions').select('fields').where('id', '=', editionId);
  const { fields } = await edition.executeTakeFirstOrThrow();
  if (fields !== null) return JSON.parse(fields) as Field[];
  return readUserFields((await contextOf(db, editionId)).edition.userFields).questions;
}

/** `UserFields` is written too, for programs that read the questions from `getMSite`. */
export async function storeFields(db: Db, editionId: number, fields: Field[]): Promise<void> {
  const { edition } = await contextOf(db, editionId);
  const { required } = readUserFields(edition.userFields);
  const userFields = writeUserFields({ required, questions: fields.filter((one) => one.atSignUp) });
  await db
    .updateTable('editions')
    .set({ fields: JSON.stringify(fields), settings: JSON.stringify({ ...edition, userFields }) })
    .where('id', '=', editionId)
    .execute();
}

export interface FieldUse {
  field: Field;
  /** False for a column that a file brought, and that nobody has set up. */
  isSetUp: boolean;
  filled: number;
  /** How many values do not fit its type, and the first few of them. */
  misfits: number;
  examples: { name: string; value: string }[];
}

/** Every field, with the columns that are only in tickets last. It reads the whole roster. */
export async function editionFields(db: Db, editionId: number): Promise<FieldUse[]> {
  const rules = await loadEditionRules(db, editionId);
  const unused = (field: Field, isSetUp: boolean): FieldUse => ({
    field,
    isSetUp,
    filled: 0,
    misfits: 0,
    examples: [],
  });
  const uses = new Map(
    (await definedFields(db, editionId)).map((one) => [one.key, unused(one, true)]),
  );
  for await (const { after, last } of rosterSlices(db, editionId)) {
    const tickets = await db
      .selectFrom('tickets')
      .select(['firstName', 'lastName', 'custom'])
      .where('editionId', '=', editionId)
      .where('position', '>', after)
      .where('position', '<=', last)
      .where('custom', '!=', '{}')
      .execute();
    for (const ticket of tickets) {
      for (const [key, value] of Object.entries(JSON.parse(ticket.custom) as FieldValues)) {
        const use = uses.get(key) ?? unused(plainColumn(key), false);
        uses.set(key, use);
        use.filled += Number(value !== '');
        if (readValue(rules, use.field, value) !== null) continue;
        use.misfits += 1;
        if (use.misfits <= MISFITS_SHOWN)
          use.examples.push({ name: fullName(ticket), value: value.slice(0, LIMITS.name) });
      }
    }
  }
  return [...uses.values()];
}

interface Saving extends Edited {
  editionId: number;
  input?: unknown;
  /** So that adding a field never replaces one that has its key. */
  isNew: boolean;
}

export function saveField(hub: Hub, { editionId, input, isNew, was }: Saving): Promise<void> {
  const given = parseOrRefuse(fieldInput, input);
  return changeSetup(hub, editionId, async (db, { ticketTypes }) => {
    const fields = await definedFields(db, editionId);
    const stored = fields.find(({ key }) => key === given.key);
    const field = parseOrRefuse(fieldInput, mergeEdit(stored, given, was));
    const others = fields.filter((other) => other !== stored);
    if (isNew && fields.some(({ key }) => key.toLowerCase() === field.key.toLowerCase()))
      throw new Refusal('error.field_key_taken', { name: field.key });
    if (field.atSignUp && isBuiltIn(field.key)) throw new Refusal('error.question_built_in');
    const rival = others.find(({ type }) => type === field.type);
    if (rival && SPECIAL_TYPES.some((type) => type === rival.type))
      throw new Refusal('error.field_type_taken', { name: rival.key });
    if (field.ticketTypeIds?.some((id) => ticketTypes.every((type) => type.id !== id)))
      throw new Refusal('error.unknown_ticket_type');
    if (others.length >= FIELD_LIMITS.count)
      throw new Refusal('error.too_many_fields', { max: FIELD_LIMITS.count });
    const saved = stored ? fields.with(fields.indexOf(stored), field) : [...fields, field];
    await storeFields(db, editionId, saved);
  });
}

/** Its values stay, as a column that nobody has set up. */
export function removeField(hub: Hub, editionId: number, key: string): Promise<void> {
  return changeSetup(hub, editionId, async (db) => {
    const fields = await definedFields(db, editionId);
    if (fields.every((field) => field.key !== key)) throw new Refusal('error.no_longer_there');
    await storeFields(
      db,
      editionId,
      fields.filter((field) => field.key !== key),
    );
  });
}

/** For types that were merged, or copied to another edition. One that maps to nothing is dropped. */
export const withTypes = (
  fields: Field[],
  idFor: (id: number) => number | null | undefined,
): Field[] =>
  fields.map(({ ticketTypeIds: ids, ...field }) => ({
    ...field,
    ticketTypeIds: ids && [...new Set(ids.flatMap((id) => idFor(id) ?? []))],
  }));
