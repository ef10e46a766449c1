// The fields that are asked at sign-up. Their values are on the account's first ticket, where desks,
// badges and exports find them. Only someone with no ticket has them in their participation.
import { contextOf } from '#server/core/sites/access.ts';
import { definedFields } from '#server/door/fields/fields.ts';
import { writeValues } from '#server/door/roster/tickets/values.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Member } from '#server/platform/viewer.ts';
import { askedOf, valueOf, type Field, type FieldValues } from '#shared/fields.ts';
import type { Answer } from '#shared/profile.ts';
import { answerTo, readUserFields, type UserFields } from '#shared/user-fields.ts';
import { ticketsHeldBy } from './tickets.ts';

async function questionsFor(db: Db, editionId: number, typeId?: number | null): Promise<Field[]> {
  return askedOf({ fields: await definedFields(db, editionId) }, 'atSignUp', typeId);
}

/** What the edition asks of this account. */
export async function userFieldsOf(db: Db, member: Member): Promise<UserFields> {
  const { required } = readUserFields((await contextOf(db, member.editionId)).edition.userFields);
  const [ticket] = await ticketsHeldBy(db, member);
  return { required, questions: await questionsFor(db, member.editionId, ticket?.ticketTypeId) };
}

/** One for each question. `kept` are those from when the account had no ticket. */
export async function answersOf(db: Db, member: Member, kept: Answer[]): Promise<Answer[]> {
  const [ticket] = await ticketsHeldBy(db, member);
  const values = JSON.parse(ticket?.custom ?? '{}') as FieldValues;
  return (await questionsFor(db, member.editionId, ticket?.ticketTypeId)).map((field) => ({
    question: field.key,
    answer: valueOf(values, field.key) || answerTo(field, kept),
  }));
}

/** An account that is deleted takes its answers with it. The tickets stay. */
export async function eraseAnswers(db: Db, accountId: number): Promise<void> {
  for (const { id, editionId, ticketTypeId, custom } of await ticketsHeldBy(db, { accountId })) {
    const values = JSON.parse(custom) as FieldValues;
    const given = (await questionsFor(db, editionId, ticketTypeId)).filter(
      ({ key, personal }) => personal && valueOf(values, key),
    );
    if (given.length === 0) continue;
    const { feedVersion: version } = await db
      .updateTable('editions')
      .set((eb) => ({ feedVersion: eb('feedVersion', '+', 1) }))
      .where('id', '=', editionId)
      .returning('feedVersion')
      .executeTakeFirstOrThrow();
    await writeValues(db, id, Object.fromEntries(given.map(({ key }) => [key, ''])));
    await db.updateTable('tickets').set({ version }).where('id', '=', id).execute();
  }
}
