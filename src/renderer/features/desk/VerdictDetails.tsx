import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeskSetup, ScanResult } from '#shared/desk.ts';
import { Payments } from './Payments.tsx';
import type { Desk } from './desk.ts';
import { CheckInQuestions, TicketValues } from './TicketFields.tsx';
import type { Place } from './use-place.ts';

interface Props {
  desk: Desk;
  setup: DeskSetup;
  place: Place;
  result: ScanResult;
  onChanged: (ticketId: string) => void;
  onScanAgain: (ticketId: string) => void;
}

/** What staff should know of the guest, and ask them, beside the verdict. */
export function VerdictDetails({
  desk,
  setup,
  place,
  result,
  onChanged,
  onScanAgain,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { ticket, verdict, badgeNews } = result;
  if (!ticket) return null;
  const checkpoint = setup.checkpoints.find(({ id }) => id === place.checkpointId);
  const isCheckIn =
    checkpoint?.kind === 'registration' && (verdict === 'admitted' || verdict === 'already-used');
  return (
    <>
      {badgeNews && (
        <Text size="xl" fw={700}>
          {t(`desk.badgeNews.${badgeNews}`, { name: ticket.collectedBy })}
        </Text>
      )}
      <TicketValues {...{ setup, ticket }} withVerdict />
      <Payments
        brief
        {...{ desk, setup, ticket }}
        onPaid={(confirmed) =>
          (confirmed && verdict === 'pending' ? onScanAgain : onChanged)(ticket.id)
        }
      />
      {isCheckIn && (
        <CheckInQuestions {...{ desk, setup, ticket }} onSaved={() => onChanged(ticket.id)} />
      )}
    </>
  );
}
