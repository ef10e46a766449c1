import { Alert, Button, NativeSelect, Stack, Text } from '@mantine/core';
import { useThrottledCallback } from '@mantine/hooks';
import { CircleCheck, Laptop, Printer, TriangleAlert } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost, type DesktopApp } from '#renderer/domain/host.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import type { PrintRange } from '#shared/badge/order.ts';
import { isRunning } from '#shared/ipc/batch-calls.ts';
import { SECOND } from '#shared/time.ts';
import { typeOptions, type Designs } from './designs.ts';
import { JobProgress } from './JobProgress.tsx';

interface Props {
  designs: Designs;
  range: PrintRange;
}

export function BatchPanel({ designs, range }: Props): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  return (
    <Panel title={t('designer.batch.title')} hint={t('designer.batch.text')}>
      {app ? (
        <Batch app={app} designs={designs} range={range} />
      ) : (
        <Alert color="gray" icon={<Laptop />}>
          {t('designer.batch.needsApp')}
        </Alert>
      )}
    </Panel>
  );
}

function Batch({ app, designs, range }: Props & { app: DesktopApp }): ReactNode {
  const { t } = useTranslation();
  const [ticketTypeId, setTicketTypeId] = useState<number | null>(null);
  const { value: batch, error } = useLive(
    useCallback(() => app.call('batch.progress', undefined), [app]),
    app.onStationChange,
  );
  const cancel = useAction(() => app.call('batch.cancel', undefined));
  const running = isRunning(batch);
  const finished = batch?.state === 'finished';
  return (
    <Stack gap="sm">
      <NativeSelect
        label={t('designer.tickets')}
        disabled={running}
        value={String(ticketTypeId ?? '')}
        data={typeOptions(designs, t('designer.everyType'))}
        onChange={({ target }) => setTicketTypeId(Number(target.value) || null)}
      />
      {batch && running ? (
        <JobProgress
          text={t('designer.batch.progress', {
            done: batch.printed,
            total: batch.total,
            name: batch.name,
          })}
          done={batch.printed + batch.skipped}
          total={batch.total}
          stopping={cancel.busy}
          onStop={() => cancel.run()}
        />
      ) : (
        <Start app={app} ticketTypeId={ticketTypeId} range={range} />
      )}
      <ErrorAlert error={error} />
      {batch && batch.state !== 'printing' && (
        <Alert
          color={finished ? 'green' : 'orange'}
          icon={finished ? <CircleCheck /> : <TriangleAlert />}
        >
          <Text size="sm">{t(`designer.batch.${batch.state}`, { name: batch.name })}</Text>
          {!running && (
            <Text size="sm">{t('designer.batch.printed', { count: batch.printed })}</Text>
          )}
          {batch.skipped > 0 && (
            <Text size="sm">{t('designer.batch.skipped', { count: batch.skipped })}</Text>
          )}
        </Alert>
      )}
    </Stack>
  );
}

function Start({
  app,
  ticketTypeId,
  range,
}: {
  app: DesktopApp;
  ticketTypeId: number | null;
  range: PrintRange;
}): ReactNode {
  const { t } = useTranslation();
  // Counting reads the whole roster, and the station changes with every scan at any desk.
  const throttled = useThrottledCallback((recount: () => void) => recount(), 3 * SECOND);
  const { value: count, error } = useLive(
    useCallback(() => app.call('batch.count', { ticketTypeId, range }), [app, ticketTypeId, range]),
    useCallback(
      (recount: () => void) => app.onStationChange(() => throttled(recount)),
      [app, throttled],
    ),
  );
  const start = useAction(() => app.call('batch.start', { ticketTypeId, range }), 'in-place');
  return (
    <>
      {count === 0 ? (
        <Text size="sm">{t('designer.batch.none')}</Text>
      ) : (
        <Button
          variant="default"
          mr="auto"
          leftSection={<Printer size={16} />}
          loading={start.busy || (count === undefined && !error)}
          onClick={() => start.run()}
        >
          {t('designer.batch.start', { count: count ?? 0 })}
        </Button>
      )}
      <ErrorAlert error={start.error ?? error} />
    </>
  );
}
