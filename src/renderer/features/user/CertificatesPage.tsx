import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardCard } from '#renderer/domain/AwardCard.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { certificatePath } from '#shared/attendance/certificate.ts';
import { MINUTE } from '#shared/time.ts';
import { OwnAwardsDocument } from './operations.generated.ts';
import { TicketsPage, type OwnTicket } from './TicketsPage.tsx';

export default function CertificatesPage(): ReactNode {
  return <TicketsPage section="certificates">{(ticket) => <Awards {...ticket} />}</TicketsPage>;
}

function Awards({ id: ticketId, name }: OwnTicket): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const { data, ...read } = useRead(
    OwnAwardsDocument,
    { ticketId },
    { offline: true, poll: MINUTE },
  );
  if (!data) return <Waiting {...read} />;
  return (
    <Panel title={name || t('profile.ticket.nameless')} hint={t('attendance.certificate.ready')}>
      <Stack gap="lg">
        {data.ownAwards.map((award) => (
          <AwardCard
            key={award.courseId}
            award={award}
            path={certificatePath(editionId, ticketId)}
          />
        ))}
      </Stack>
    </Panel>
  );
}
