// What an organiser does here is real even while the desks rehearse, so it names no rehearsal.
import { mailTickets } from '#server/app/enrolment/ticket-mail.ts';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { changeOnHub } from '#server/door/roster/tickets/edit.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import { storedValues } from '#server/door/roster/tickets/values.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { attendeeSchema, newAttendeeSchema } from '#shared/attendees.ts';
import { customField } from '#shared/badge/content.ts';
import { newTicketCode, newTicketId } from '#shared/codes.ts';
import { mergeEdit, type Edited } from '#shared/edits.ts';
import { checkedValues } from '#shared/field-values.ts';
import { valueOf, withValues } from '#shared/fields.ts';
import { recordId } from '#shared/inputs.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { checkChanges } from '#shared/ticket-changes.ts';

/** Returns the new ticket's id. */
export async function addAttendee(
  hub: Hub,
  editionId: number,
  { input, mail }: { input: unknown; mail: boolean },
): Promise<string> {
  const values = parseOrRefuse(newAttendeeSchema, input);
  const id = newTicketId();
  await changeRoster(hub, editionId, async ({ db, reserve }) => {
    const rules = await loadEditionRules(db, editionId);
    checkChanges(rules, ['admin'], values);
    const version = reserve(1) + 1;
    await db
      .insertInto('tickets')
      .values({
        ...values,
        id,
        editionId,
        code: newTicketCode(),
        status: values.status ?? 'valid',
        statusSince: hub.clock(),
        custom: JSON.stringify(withValues({}, checkedValues(rules, values.custom ?? {}))),
        position: version,
        version,
      })
      .execute();
    if (mail) await mailTickets(hub, db, editionId, [id], `added:${editionId}`);
  });
  return id;
}

/** A field that is left out stays as it is. */
export async function editAttendee(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  request: Edited & { ticketId: string; input: unknown },
): Promise<void> {
  const ticketId = parseOrRefuse(recordId, request.ticketId);
  const given = parseOrRefuse(attendeeSchema, request.input);
  await changeRoster(hub, editionId, async (change) => {
    const rules = await loadEditionRules(change.db, editionId);
    const { custom: values, ...own } = given;
    const ticket = await loadTicket(change.db, rules, ticketId);
    const stored = await storedValues(change.db, ticketId);
    // Each value is weighed by itself, as `custom.KEY`.
    for (const [key, value] of Object.entries(values ?? {})) {
      const name = customField(key);
      mergeEdit({ [name]: valueOf(stored, key) }, { [name]: value }, request.was);
    }
    const changes = { ...mergeEdit(ticket, own, request.was), custom: values };
    const edit = { ticketId, purpose: 'correction', changes } as const;
    await changeOnHub(change, rules, edit, { hub, viewer });
  });
}
