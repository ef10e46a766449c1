import { Alert, Button, List, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { HubHoldings } from '#shared/backup.ts';
import { OwnsHubDocument } from './editions.generated.ts';
import { useDesktopApp } from './host.ts';
import { useRead } from './hub/use-read.ts';

/** Shown to the hub's owner, on the laptop that holds it. */
export function WipeHub(): ReactNode {
  const { t } = useTranslation();
  const app = useDesktopApp();
  const isHere = !app.joinedTo && !app.canLeaveDemo;
  const isOwner = useRead(OwnsHubDocument, isHere ? {} : null).data?.viewer.isHubOwner;
  const [holdings, setHoldings] = useState<HubHoldings>();
  const look = useAction(async () => setHoldings(await app.call('closing.holdings', undefined)));
  if (!isOwner) return null;

  return (
    <Panel title={t('network.wipeHub.title')} hint={t('network.wipeHub.hint')}>
      <Button variant="default" loading={look.busy} onClick={() => look.run()}>
        {t('network.wipeHub.action')}
      </Button>
      {holdings && (
        <FormDialog
          destructive
          title={t('network.wipeHub.question')}
          verb={t('network.wipeHub.verb')}
          onSubmit={() => app.call('closing.wipeHub', undefined)}
          onClose={() => setHoldings(undefined)}
        >
          <Holdings {...holdings} />
        </FormDialog>
      )}
    </Panel>
  );
}

function Holdings({ editions, stations }: HubHoldings): ReactNode {
  const { t } = useTranslation();
  const isAtRisk = stations.some(({ unsent, isSilent }) => unsent > 0 || isSilent);
  return (
    <>
      <Text size="sm">{t('network.wipeHub.what')}</Text>
      <List size="sm">
        {editions.map(({ id, name, tickets }) => (
          <List.Item key={id}>{t('network.wipeHub.edition', { name, count: tickets })}</List.Item>
        ))}
      </List>
      {stations.length > 0 && (
        <Alert color={isAtRisk ? 'red' : 'yellow'} icon={<TriangleAlert />}>
          {t('network.wipeHub.stations')}
          <List size="sm">
            {stations.map(({ id, name, edition, unsent, isSilent }) => (
              <List.Item key={id}>
                {`${name} (${edition}). `}
                {unsent > 0 && t('network.wipeHub.unsent', { count: unsent })}{' '}
                {isSilent && t('network.wipeHub.silent')}
              </List.Item>
            ))}
          </List>
        </Alert>
      )}
      <Text size="sm">{t('network.wipeHub.backup')}</Text>
    </>
  );
}
