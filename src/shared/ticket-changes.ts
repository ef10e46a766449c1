// Walk-ins and corrections, by the same rules at a station and on the hub.
import { z } from 'zod';
import { instant, looksLikeEmail, recordId, rowId, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';
import { can, type Permission, type Role } from './roles.ts';
import { EDIT_PURPOSES, entriesOf, TICKET_STATUSES } from './roster.ts';
import type { RosterTicket, StationSetup, TicketEdit } from './roster.ts';

/** Blank is the same as absent. */
const optionalText = (max: number): z.ZodType<string | null, string | null> =>
  text(max)
    .trim()
    .nullable()
    .transform((value) => value || null);

const person = {
  firstName: optionalText(LIMITS.name),
  lastName: optionalText(LIMITS.name),
  email: optionalText(LIMITS.email).refine(
    (value) => value === null || looksLikeEmail(value),
    'error.invalid_email',
  ),
  company: optionalText(LIMITS.name),
  role: optionalText(LIMITS.name),
};

export const walkInSchema = z
  .object({ ...person, ticketTypeId: rowId.nullable(), status: z.enum(['valid', 'pending']) })
  .refine(({ firstName, lastName }) => (firstName ?? lastName) !== null, {
    error: 'error.name_needed',
    path: ['lastName'],
  });
export type WalkIn = z.infer<typeof walkInSchema>;

/** A field that is left out stays as it is. */
export const changesSchema = z
  .object({
    ...person,
    note: optionalText(LIMITS.note),
    status: z.enum(TICKET_STATUSES),
    ticketTypeId: rowId.nullable(),
    validFrom: instant.nullable(),
    validUntil: instant.nullable(),
    policyVersion: optionalText(LIMITS.name),
    sharesDetails: z.boolean(),
  })
  .partial();
export type TicketChanges = z.infer<typeof changesSchema>;
export type ChangedField = keyof TicketChanges;

export const changeRequestSchema = z.object({
  ticketId: recordId,
  purpose: z.enum(EDIT_PURPOSES),
  changes: changesSchema,
});
export type ChangeRequest = z.infer<typeof changeRequestSchema>;

export const fieldsOf = (changes: TicketChanges): ChangedField[] =>
  changesSchema.keyof().options.filter((field) => changes[field] !== undefined);

/** Who changes a ticket: a member of staff with these roles, or a visitor at a kiosk. */
export type Editor = readonly Role[] | 'visitor';

const SUPERVISED: ChangedField[] = ['status', 'ticketTypeId', 'validFrom', 'validUntil'];
const CONSENTS: ChangedField[] = ['policyVersion', 'sharesDetails'];
const BADGE_TEXT: ChangedField[] = ['firstName', 'lastName', 'company', 'role'];

export const permissionFor = (changes: Partial<Record<ChangedField, unknown>>): Permission =>
  SUPERVISED.some((field) => changes[field] !== undefined) ? 'supervise' : 'workDesk';

type Rules = Pick<StationSetup, 'kiosk' | 'ticketTypes'>;

export function mayChange(rules: Rules, editor: Editor, changes: TicketChanges): boolean {
  const forVisitors = rules.kiosk.confirmBadge ? [...CONSENTS, ...BADGE_TEXT] : CONSENTS;
  return editor === 'visitor'
    ? fieldsOf(changes).every((field) => forVisitors.includes(field))
    : can(editor, permissionFor(changes));
}

export function mayRegister(rules: Rules, editor: Editor, walkIn: WalkIn): boolean {
  const offer = rules.kiosk.selfRegistration;
  return editor === 'visitor'
    ? offer?.ticketTypeId === walkIn.ticketTypeId && offer.status === walkIn.status
    : can(editor, 'workDesk');
}

export function checkChanges(rules: Rules, editor: Editor, changes: TicketChanges): void {
  if (!mayChange(rules, editor, changes)) throw new Refusal('error.access_denied');
  checkTicketType(rules, changes.ticketTypeId);
}

export function checkWalkIn(rules: Rules, editor: Editor, walkIn: WalkIn): void {
  if (!mayRegister(rules, editor, walkIn)) throw new Refusal('error.access_denied');
  checkTicketType(rules, walkIn.ticketTypeId);
}

export const lacksType = ({ ticketTypes }: Rules, typeId: number | null | undefined): boolean =>
  Boolean(typeId) && !ticketTypes.some(({ id }) => id === typeId);

function checkTicketType(rules: Rules, typeId: number | null | undefined): void {
  if (lacksType(rules, typeId)) throw new Refusal('error.invalid_input', { field: 'ticketTypeId' });
}

const NOBODY = { firstName: null, lastName: null, email: null, company: null, role: null };

/** What a request changes. A ticket that is passed on keeps nothing of its last holder. */
export function changesFor(ticket: RosterTicket, request: ChangeRequest): TicketChanges {
  const asked = only(request.changes, fieldsOf(request.changes));
  const { validFrom, validUntil } = { ...ticket, ...asked };
  if (validFrom && validUntil && validFrom > validUntil) throw new Refusal('error.dates_reversed');
  if (request.purpose !== 'transfer') return asked;
  if (entriesOf(ticket).length > 0) throw new Refusal('error.transfer_after_entry');
  if (!asked.firstName && !asked.lastName) throw new Refusal('error.name_needed');
  return { ...NOBODY, note: null, policyVersion: null, sharesDetails: false, ...asked };
}

/** Whether what stands of an edit gives the ticket to someone else. */
export const changesHolder = (purpose: TicketEdit['purpose'], standing: TicketChanges): boolean =>
  purpose === 'transfer' && standing.email !== undefined;

export const only = (changes: TicketChanges, fields: ChangedField[]): TicketChanges =>
  Object.fromEntries(fields.map((field) => [field, changes[field]]));
