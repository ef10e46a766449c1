import { TicketX } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { OwnTicketsDocument, type OwnTicketsQuery } from './operations.generated.ts';
import type { SectionName } from './sections.ts';
import { UserPage } from './UserPage.tsx';

export type OwnTicket = OwnTicketsQuery['ownTickets'][number];

interface Props {
  section: SectionName;
  children: (ticket: OwnTicket) => ReactNode;
}

/** A page with a card for each of the viewer's tickets, all from one query that is kept offline. */
export function TicketsPage({ section, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { data, error, reload } = useRead(OwnTicketsDocument, {}, { offline: true });
  const tickets = data?.ownTickets;
  if (!tickets) return <Waiting error={error} reload={reload} />;
  if (tickets.length === 0) {
    return (
      <Notice icon={TicketX} title={t('profile.ticket.none')} text={t('profile.ticket.noneText')} />
    );
  }
  return (
    <UserPage section={section}>
      {tickets.map((ticket) => (
        <Fragment key={ticket.id}>{children(ticket)}</Fragment>
      ))}
    </UserPage>
  );
}
