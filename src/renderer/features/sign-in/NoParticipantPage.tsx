import { Button, Group, Title } from '@mantine/core';
import { Mail, Ticket, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { EditionList, WithEvents } from '#renderer/domain/Editions.tsx';
import { useHost } from '#renderer/domain/host.ts';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Notice } from '#renderer/ui/Notice.tsx';

export default function NoParticipantPage(): ReactNode {
  const { t } = useTranslation();
  const { editionName, hasOtherEditions } = useSite();
  // The desktop app opens no outside link, and shows one edition.
  const inBrowser = useHost().app === null;
  const signOut = useSignOut();
  return (
    <Doorway width={560}>
      <Notice
        icon={TicketX}
        title={t('signIn.noParticipant.title', { event: editionName })}
        text={t('signIn.noParticipant.text')}
      >
        {inBrowser && <OrganisersLinks />}
        <Group justify="center" gap="xs">
          {inBrowser && hasOtherEditions && (
            <Button component={Link} to="/change-event" variant="subtle">
              {t('site.changeEvent.title')}
            </Button>
          )}
          <Button variant="subtle" onClick={signOut}>
            {t('signIn.signOut')}
          </Button>
        </Group>
      </Notice>
      {inBrowser && hasOtherEditions && <NextEditions />}
    </Doorway>
  );
}

function OrganisersLinks(): ReactNode {
  const { t } = useTranslation();
  const { ticketUrl, supportEmail } = useSite();
  return (
    <Group justify="center" gap="xs">
      {ticketUrl && /^https?:\/\//i.test(ticketUrl) && (
        <Button
          component="a"
          href={ticketUrl}
          target="_blank"
          rel="noreferrer"
          leftSection={<Ticket size={18} />}
        >
          {t('site.buyTicket')}
        </Button>
      )}
      {supportEmail && (
        <Button
          component="a"
          href={`mailto:${supportEmail}`}
          variant="default"
          leftSection={<Mail size={18} />}
        >
          {t('site.contactSupport')}
        </Button>
      )}
    </Group>
  );
}

function NextEditions(): ReactNode {
  const { t } = useTranslation();
  return (
    <WithEvents>
      {({ NextEditions: editions }) =>
        editions.length > 0 && (
          <>
            <Title order={2} size="h5" mb="sm">
              {t('site.editions.next')}
            </Title>
            <EditionList editions={editions} />
          </>
        )
      }
    </WithEvents>
  );
}
