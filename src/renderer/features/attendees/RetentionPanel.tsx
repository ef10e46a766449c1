import { Button, Group, NumberInput, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useNow } from '#renderer/ui/use-now.ts';
import { RETENTION_NOTICE_DAYS, retentionDaysSchema } from '#shared/attendees.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { dayOf, HOUR } from '#shared/time.ts';
import { ErasureDialog, OutOfReach } from '#renderer/domain/ErasureDialog.tsx';
import {
  AnonymiseEditionDocument,
  RetentionDocument,
  SetRetentionDocument,
  type RetentionQuery,
} from './operations.generated.ts';
import { paceOf } from './use-attendees.ts';

const isRunning = (data?: RetentionQuery): boolean =>
  Boolean(data?.retention.started && !data.retention.finishedAt);

export function RetentionPanel(): ReactNode {
  const { t, i18n } = useTranslation();
  const { timezone: timeZone } = useSite();
  const [isAsking, { open, close }] = useDisclosure();
  const { data, error } = useRead(
    RetentionDocument,
    {},
    { poll: (last) => paceOf(isRunning(last)) },
  );
  const [retention, isBusy] = [data?.retention, isRunning(data)];
  if (!retention) return <ErrorAlert error={error} />;

  const { days, dueAt, started, finishedAt, stalled } = retention;
  const dateOf = (instant: string): string =>
    new Date(instant).toLocaleDateString(i18n.language, { dateStyle: 'long', timeZone });
  function state(): string {
    if (finishedAt) return t('attendees.retention.finished', { date: dateOf(finishedAt) });
    if (started) return t(stalled ? 'attendees.retention.stalled' : 'attendees.retention.running');
    if (dueAt)
      return t('attendees.retention.due', { date: dateOf(dueAt), notice: RETENTION_NOTICE_DAYS });
    return t(days === null ? 'attendees.retention.kept' : 'attendees.retention.noLastDay');
  }
  return (
    <Panel title={t('attendees.retention.title')} hint={t('attendees.retention.what')}>
      <Stack>
        <Text component="output" fw={600}>
          {state()}
        </Text>
        {isBusy && <Progress aria-label={state()} value={100 * retention.progress} />}
        {finishedAt && <OutOfReach copies={retention.unreached} />}
        {!started && <PeriodForm days={days} />}
        {(!isBusy || stalled) && (
          <Button color="red.9" me="auto" onClick={open}>
            {t('attendees.retention.now')}
          </Button>
        )}
      </Stack>
      {isAsking && <AnonymiseDialog onClose={close} />}
    </Panel>
  );
}

function PeriodForm({ days }: { days: number | null }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [typed, setTyped] = useState<number | string>(days ?? '');
  const save = useAction(async () => {
    const period = parseOrRefuse(retentionDaysSchema, typed === '' ? null : Number(typed));
    await write(SetRetentionDocument, { days: period });
    notifications.show({ message: t('attendees.retention.saved') });
  }, 'in-place');
  return (
    <>
      <Group
        component="form"
        align="end"
        gap="xs"
        onSubmit={(event) => {
          event.preventDefault();
          save.run();
        }}
      >
        <NumberInput
          label={t('attendees.retention.days')}
          description={t('attendees.retention.daysHint')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" variant="default" loading={save.busy}>
          {t('app.save')}
        </Button>
      </Group>
      <ErrorAlert error={save.error} />
    </>
  );
}

function AnonymiseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionName: event, endsOn, timezone } = useSite();
  const today = dayOf(useNow(HOUR), timezone);
  return (
    <ErasureDialog
      title={t('attendees.retention.question', { event })}
      verb={t('attendees.retention.verb')}
      name={event}
      text={t('attendees.retention.what')}
      warning={t(
        endsOn && endsOn < today ? 'attendees.retention.final' : 'attendees.retention.notOver',
      )}
      onConfirm={(confirmation) => write(AnonymiseEditionDocument, confirmation)}
      onClose={onClose}
    />
  );
}
