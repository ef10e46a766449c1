import type { ReactNode } from 'react';
import type { DeskSetup, ScanResult } from '#shared/desk.ts';
import type { Desk } from './desk.ts';
import { CheckInQuestions, TicketValues } from './TicketFields.tsx';
import type { Place } from './use-place.ts';

interface Props {
  desk: Desk;
  setup: DeskSetup;
  place: Place;
  result: ScanResult;
  onChanged: (ticketId: string) => void;
}

/** What staff should know of the guest, and ask them, beside the verdict. */
export function VerdictDetails({ desk, setup, place, result, onChanged }: Props): ReactNode {
  const { ticket, verdict } = result;
  if (!ticket) return null;
  const checkpoint = setup.checkpoints.find(({ id }) => id === place.checkpointId);
  const isCheckIn =
    checkpoint?.kind === 'registration' && (verdict === 'admitted' || verdict === 'already-used');
  return (
    <>
      <TicketValues {...{ setup, ticket }} withVerdict />
      {isCheckIn && (
        <CheckInQuestions {...{ desk, setup, ticket }} onSaved={() => onChanged(ticket.id)} />
      )}
    </>
  );
}
