import { Alert, Button, Stack } from '@mantine/core';
import { Lock, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import type { SiteEvent } from './drafts.ts';
import { EditionForm } from './EditionForm.tsx';
import { EventCard } from './EventCard.tsx';
import { NewEdition } from './NewEdition.tsx';
import { SiteEventsDocument } from './operations.generated.ts';

export default function EditionsPage(): ReactNode {
  const named = useSearchParams()[0].get('edition') ?? '';
  return /^\d{1,9}$/.test(named) ? <EditionForm editionId={Number(named)} /> : <Events />;
}

function Events(): ReactNode {
  const { t } = useTranslation();
  const [adding, setAdding] = useState<{ to?: SiteEvent }>();
  const { data, ...read } = useRead(SiteEventsDocument, {});
  if (!data) return <Waiting {...read} />;
  const { events, runsSite } = data.siteEvents;
  return (
    <Page title={t('app.menu.editions')} text={t('office.editions.text')} width={900}>
      <Stack>
        {!runsSite && <Alert icon={<Lock />}>{t('error.site_admins_only')}</Alert>}
        {events.map((event) => (
          <EventCard
            key={event.id}
            event={event}
            runsSite={runsSite}
            ownsHub={data.viewer.isHubOwner}
            onAdd={() => setAdding({ to: event })}
          />
        ))}
        {runsSite && (
          <Button
            mr="auto"
            variant="default"
            leftSection={<Plus size={16} />}
            onClick={() => setAdding({})}
          >
            {t('office.editions.addEvent')}
          </Button>
        )}
      </Stack>
      {adding && (
        <NewEdition event={adding.to} events={events} onClose={() => setAdding(undefined)} />
      )}
    </Page>
  );
}
