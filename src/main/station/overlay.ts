import { letsThrough } from '#shared/admission/verdicts.ts';
import type { Operation } from '#shared/operations.ts';
import { byScanTime, type RosterTicket } from '#shared/roster.ts';

interface OwnHistory {
  operations: Operation[];
  stationName: string;
  isOwnScan(scanId: string): boolean;
}

/**
 * A ticket as this station knows it: the hub's copy with the station's own operations laid over.
 * The result is the same whether or not the hub has heard of them yet.
 */
export function overlay(ticket: RosterTicket, own: OwnHistory): RosterTicket {
  const undone = new Set(
    ticket.passages.filter((passage) => passage.undone).map(({ scanId }) => scanId),
  );
  const revoked = new Set(ticket.badges.filter((badge) => badge.revoked).map(({ code }) => code));
  // For our own scans the hub may still hold a provisional answer that was never shown.
  const passages = ticket.passages.filter(({ scanId }) => !own.isOwnScan(scanId));
  const badges = new Map(ticket.badges.map(({ code, scanId }) => [code, scanId]));

  for (const operation of own.operations) {
    if (operation.type === 'scan' && letsThrough(operation.verdict)) {
      const { id: scanId, at, checkpointId, direction, operatorId } = operation;
      passages.push({
        scanId,
        at,
        checkpointId,
        direction,
        operatorId,
        station: own.stationName,
        undone: false,
      });
    }
    if (operation.type === 'undo') undone.add(operation.scan.scanId);
    if (operation.type === 'print-badge') badges.set(operation.badgeCode, operation.scanId);
    if (operation.type === 'revoke-badge') revoked.add(operation.badgeCode);
  }

  return {
    ...ticket,
    passages: passages
      .map((passage) => ({ ...passage, undone: undone.has(passage.scanId) }))
      .toSorted(byScanTime),
    badges: Array.from(badges, ([code, scanId]) => ({
      code,
      scanId,
      revoked: revoked.has(code) || (scanId !== null && undone.has(scanId)),
    })),
  };
}
