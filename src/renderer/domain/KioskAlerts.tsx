import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { TFunction } from 'i18next';
import { BellRing, Wrench } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { interval, merge, repeat, retry } from 'rxjs';
import { useAction } from '#renderer/ui/use-action.ts';
import { useLive, type Subscribe } from '#renderer/ui/use-live.ts';
import * as api from '#shared/generated/graphql.ts';
import { PRINTER_STATES } from '#shared/printing.ts';
import { SECOND } from '#shared/time.ts';
import { ask, mutate } from './api.ts';
import { useSite } from './site.ts';
import { useEventTime } from './use-event-time.ts';

type Alert = api.KioskAlertsQuery['kioskAlerts'][number];

/** Alerts also end by growing old, which nothing announces. */
const HEARTBEAT = 10 * SECOND;
/** More would push the desk's own visitor off the screen. */
const SHOWN = 2;

function wordsFor(t: TFunction, { kind, verdict, printerState }: Alert): string {
  if (kind === 'refusal')
    return t('kiosk.alerts.refusal', { why: t(`desk.verdict.${verdict ?? 'unknown'}.title`) });
  if (kind !== 'printer') return t(`kiosk.alerts.${kind}`);
  return t(`printer.state.${PRINTER_STATES.find((state) => state === printerState) ?? 'fault'}`);
}

/** What the kiosks need staff for. Nothing when there is nothing, or while the hub is down. */
export function KioskAlerts(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [showAll, setShowAll] = useState(false);
  const subscribe = useCallback<Subscribe>(
    (onChange) => {
      const notices = client
        .subscribe({ query: api.KioskAlertsChangedDocument, variables: { editionId } })
        .pipe(retry({ delay: HEARTBEAT }), repeat({ delay: HEARTBEAT }));
      const listening = merge(notices, interval(HEARTBEAT)).subscribe(onChange);
      return () => listening.unsubscribe();
    },
    [client, editionId],
  );
  const { value, error } = useLive(
    useCallback(() => ask(client, api.KioskAlertsDocument, { editionId }), [client, editionId]),
    subscribe,
  );
  const alerts = error ? [] : (value?.kioskAlerts ?? []);
  if (alerts.length === 0) return null;

  const shown = showAll ? alerts : alerts.slice(0, SHOWN);
  return (
    <Stack component="section" gap={6} aria-label={t('kiosk.alerts.title')}>
      {shown.map((alert) => (
        <AlertLine key={alert.id} alert={alert} />
      ))}
      {alerts.length > SHOWN && (
        <Button variant="subtle" size="compact-sm" onClick={() => setShowAll(!showAll)}>
          {showAll ? t('kiosk.alerts.fewer') : t('app.andMore', { count: alerts.length - SHOWN })}
        </Button>
      )}
    </Stack>
  );
}

function AlertLine({ alert }: { alert: Alert }): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const timeOf = useEventTime();
  const { id, kind, kiosk, visitor, at } = alert;
  const dismiss = useAction(() => mutate(client, api.DismissKioskAlertDocument, { editionId, id }));
  const details = [wordsFor(t, alert), visitor, timeOf(at)];
  const Icon = kind === 'printer' || kind === 'scanner' ? Wrench : BellRing;
  return (
    <Paper role="alert" bg="yellow.3" c="black" px="sm" py={6}>
      <Group wrap="nowrap" gap="sm">
        <Icon size={20} style={{ flex: 'none' }} />
        <Text flex={1} style={{ overflowWrap: 'anywhere' }}>
          <strong>{kiosk}</strong>
          {details.map((detail) => detail && ` · ${detail}`)}
        </Text>
        <Button variant="default" size="xs" loading={dismiss.busy} onClick={() => dismiss.run()}>
          {t('kiosk.alerts.dismiss')}
        </Button>
      </Group>
    </Paper>
  );
}
