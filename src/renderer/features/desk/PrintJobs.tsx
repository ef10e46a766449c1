import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { Printer } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BadgePicture } from '#renderer/ui/BadgePicture.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import type { StationStatus } from '#shared/desk.ts';
import { isTrouble, type JobAnswer, type PrintJobSummary } from '#shared/printing.ts';
import type { DeskPrinter } from './desk.ts';

const MOST_LISTED = 5;

/** The badges that need a person: those held up by the printer, and those that may not have come out. */
export function PrintJobs({
  station,
  printer,
}: {
  station: StationStatus;
  printer: DeskPrinter;
}): ReactNode {
  const { t } = useTranslation();
  const answer = useAction(printer.answerJob);
  const { state } = station.printer;
  const waiting = station.jobs.filter((job) => job.state === 'waiting');
  const nameOf = (job: PrintJobSummary): string => job.name || t('desk.nameless');
  const button = (job: PrintJobSummary, choice: JobAnswer): ReactNode => (
    <Button
      key={choice}
      variant="default"
      size="xs"
      disabled={answer.busy}
      onClick={() => answer.run(job.id, choice)}
    >
      {t(`desk.jobs.${choice}`)}
    </Button>
  );

  return (
    <>
      {station.jobs
        .filter((job) => job.state === 'unknown' || job.state === 'failed')
        .map((job) => (
          <Alert key={job.id} color="orange" icon={<Printer />}>
            <Text fw={700}>
              {t(job.state === 'failed' ? 'desk.jobs.failed' : 'desk.jobs.unknown', {
                name: nameOf(job),
              })}
            </Text>
            {job.state === 'unknown' && <Text size="sm">{t('desk.jobs.unknownHint')}</Text>}
            <Group gap="xs" mt="xs">
              {job.state === 'unknown' && button(job, 'came-out')}
              {button(job, 'print-again')}
              {button(job, 'cancel')}
            </Group>
          </Alert>
        ))}
      {waiting.length > 0 && isTrouble(state) && (
        <Alert color="yellow" icon={<Printer />}>
          <Text fw={700}>{t('desk.jobs.waiting', { count: waiting.length })}</Text>
          <Text size="sm">{t(`printer.remedy.${state}`)}</Text>
          <Stack gap={6} mt="xs">
            {waiting.slice(0, MOST_LISTED).map((job) => (
              <Group key={job.id} justify="space-between" maw={420}>
                {nameOf(job)}
                {button(job, 'cancel')}
              </Group>
            ))}
            {waiting.length > MOST_LISTED &&
              t('app.andMore', { count: waiting.length - MOST_LISTED })}
          </Stack>
        </Alert>
      )}
    </>
  );
}

/** The virtual printer's tray. */
export function VirtualPrinter({
  job,
  printer,
}: {
  job: PrintJobSummary | null;
  printer: DeskPrinter;
}): ReactNode {
  const { t } = useTranslation();
  const id = job?.id ?? '';
  const load = useCallback(() => printer.jobPicture(id), [printer, id]);
  return (
    <Panel title={t('printer.virtual')} hint={job ? undefined : t('desk.jobs.emptyTray')}>
      {job && <BadgePicture load={load} label={t('desk.jobs.printedFor', { name: job.name })} />}
    </Panel>
  );
}
