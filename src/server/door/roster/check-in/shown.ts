// A door or a kiosk names codes by proofs and digests. Here the hub finds the codes again.
import { newcomerProof } from '#server/door/roster/stations/grants.ts';
import { loadTicket } from '#server/door/roster/tickets/roster.ts';
import { workingBadgeCodes } from '#shared/badge/content.ts';
import { ticketIdOfBadge } from '#shared/codes.ts';
import { badgeDigest, proofOf } from '#shared/concealed.ts';
import { ticketOf, type OperationDraft } from '#shared/operations.ts';
import type { RosterTicket } from '#shared/roster.ts';
import type { UploadScope } from './upload-scope.ts';

const badgeCodesOf = ({ rules }: UploadScope, ticket: RosterTicket): string[] => [
  ...ticket.badges.map(({ code }) => code),
  ...workingBadgeCodes(rules.badgeKey, ticket),
];

const codesOf = (scope: UploadScope, ticket: RosterTicket): string[] => [
  ticket.code,
  ...ticket.revokedCodes,
  ...badgeCodesOf(scope, ticket),
];

export async function withCodes(
  scope: UploadScope,
  operation: OperationDraft,
): Promise<OperationDraft> {
  const { proof } = operation;
  if (!proof || (operation.type !== 'scan' && operation.type !== 'revoke-badge')) return operation;
  if (!operation.ticketId) return operation;
  const ticket = await loadTicket(scope.change.db, scope.rules, operation.ticketId);
  if (operation.type === 'scan') {
    const shown = operation.code ?? codesOf(scope, ticket).find((own) => proofOf(own) === proof);
    return { ...operation, code: shown ?? null };
  }
  const named = badgeCodesOf(scope, ticket).find(
    (code) => badgeDigest('kiosk', code) === operation.badgeCode,
  );
  return { ...operation, badgeCode: named ?? operation.badgeCode };
}

/** Whether a kiosk was shown the ticket that it speaks of. An id is no secret. */
export async function wasShown(scope: UploadScope, operation: OperationDraft): Promise<boolean> {
  const { change, rules } = scope;
  const { proof, type } = operation;
  const ticketId = ticketOf(operation);
  if (!ticketId || proof === newcomerProof(rules, ticketId)) return true;
  const ticket = await loadTicket(change.db, rules, ticketId);
  // Revoking takes the ticket's own code, or the badge's: a digest is in every kiosk's roster.
  if (type === 'revoke-badge')
    return (
      ticketIdOfBadge(rules.badgeKey, operation.badgeCode) !== null ||
      [ticket.code, ...ticket.revokedCodes].some((own) => proofOf(own) === proof)
    );
  const code = type === 'scan' ? operation.code : null;
  if (code && ticketIdOfBadge(rules.badgeKey, code) === ticketId) return true;
  const secrets = codesOf(scope, ticket);
  if (code) return secrets.includes(code);
  if (rules.kiosk.lookup && type === 'scan') return true;
  const email = rules.kiosk.lookup ? ticket.email?.toLowerCase() : undefined;
  return [...secrets, ...(email ? [email] : [])].some((own) => proofOf(own) === proof);
}
