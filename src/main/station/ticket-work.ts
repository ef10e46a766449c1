// Registering people and changing their tickets, by staff or by a kiosk's visitor. All of it works
// with the hub down; the hub checks each operation again by the same rules.
import type { Operator } from '#shared/admission/undo.ts';
import { newTicketId } from '#shared/codes.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import type { RosterTicket } from '#shared/roster.ts';
import { changeRequestSchema, changesFor, checkChanges } from '#shared/ticket-changes.ts';
import {
  checkWalkIn,
  walkInSchema,
  type ChangeRequest,
  type WalkIn,
} from '#shared/ticket-changes.ts';
import { envelope } from './envelope.ts';
import { standIn } from './overlay.ts';
import type { Station } from './station.ts';

/** Makes the ticket. Checking its owner in is a scan of its own. */
export function registerWalkIn(
  station: Station,
  operator: Operator | null,
  input: WalkIn,
): RosterTicket {
  const { database, journal, roster } = station;
  const setup = roster.setup();
  const walkIn = parseOrRefuse(walkInSchema, input);
  checkWalkIn(setup, operator?.roles ?? 'visitor', walkIn);
  const ticketId = newTicketId();
  const common = envelope(station, operator?.id ?? null);
  const email =
    walkIn.email && station.kind === 'kiosk'
      ? roster.asStored(walkIn.email.toLowerCase())
      : walkIn.email;
  database.commit(() => {
    journal.record({ type: 'register', ...common, ticketId, walkIn });
    roster.put(standIn(setup, { id: ticketId, ...walkIn, email, walkInAt: common.at }));
  });
  station.changed();
  return roster.require(ticketId);
}

export function changeTicket(
  station: Station,
  operator: Operator | null,
  input: ChangeRequest,
): RosterTicket {
  const { database, journal, roster, badges } = station;
  const request = parseOrRefuse(changeRequestSchema, input);
  const { ticketId, purpose } = request;
  const ticket = roster.require(ticketId);
  const changes = changesFor(ticket, request);
  checkChanges(roster.setup(), operator?.roles ?? 'visitor', changes);
  const operatorId = operator?.id ?? null;
  const common = envelope(station, operatorId);
  // An edit made in sight of another must beat it, even if that desk's clock is a little ahead.
  const at = Math.max(common.at, ...(ticket.edits ?? []).map((edit) => edit.at + 1));
  database.commit(() => {
    journal.record({ type: 'edit', ...common, at, ticketId, purpose, changes });
    if (purpose === 'transfer') badges.revokeAll(ticket, operatorId);
    roster.recount(ticketId);
  });
  station.repeats.forget();
  station.changed();
  return roster.require(ticketId);
}
