import { Button, Checkbox, Group, Select, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ImportFrame, type Findings } from '#renderer/domain/imports/ImportFrame.tsx';
import { PATIENTLY, useImport } from '#renderer/domain/imports/use-import.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { DATE_ORDERS, PROGRAMME_TEMPLATE, type ProgrammeImport } from '#shared/programme-import.ts';
import { ImportProgrammeDocument, type ImportProgrammeMutation } from './operations.generated.ts';

type Report = ImportProgrammeMutation['importProgramme'];

const COUNTS = ['added', 'updated', 'cancelled', 'unchanged'] as const;

export default function ImportProgrammePage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const eventTime = useEventTime();
  const { timezone } = useSite();
  const run = useImport<Report, Omit<ProgrammeImport, 'dateOrder'>>(
    'programme',
    async (request) => (await write(ImportProgrammeDocument, request, PATIENTLY)).importProgramme,
  );
  const refusal = run.error ? refusalOf(run.error) : null;
  const asksOrder = refusal?.code === 'error.ambiguous_dates';

  function options({ warnings, cancelled }: Report): ReactNode {
    const { timezone: chosen, keepMissing } = run.draft?.request ?? {};
    return (
      <>
        {warnings.some(({ kind }) => kind === 'zoneAssumed') && (
          <Select
            searchable
            maw={360}
            label={t('programmeImport.zone')}
            data={[...new Set([timezone, ...Intl.supportedValuesOf('timeZone')])]}
            value={chosen ?? timezone}
            onChange={(zone) => run.setOptions({ timezone: zone })}
          />
        )}
        {(cancelled > 0 || keepMissing) && (
          <Checkbox
            label={t('programmeImport.keepMissing')}
            checked={keepMissing ?? false}
            onChange={({ currentTarget }) => run.setOptions({ keepMissing: currentTarget.checked })}
          />
        )}
      </>
    );
  }

  const findings = (report: Report, isOpen: boolean): Findings => ({
    confirm: t('programmeImport.confirm'),
    first: isOpen && !run.draft?.sourceId && options(report),
    counts: COUNTS.map((name) => ({
      label: t(`programmeImport.counts.${name}`),
      value: report[name],
    })),
    tabs: [
      {
        label: t('imports.changes'),
        total: report.added + report.updated + report.cancelled,
        head: [t('field.title'), t('review.when'), t('programme.filter.room'), t('review.what')],
        rows: report.changes.map(({ outcome, title, start, room, fields }) => [
          title || t('programme.untitled'),
          start && eventTime(start),
          room,
          fields.map((field) => t(`programmeImport.talkField.${field}`)).join(', ') ||
            t(`programmeImport.outcome.${outcome}`),
        ]),
      },
      {
        label: t('imports.warnings'),
        isWarning: true,
        total: report.warningCount,
        head: [t('imports.head.warning')],
        rows: report.warnings.map(({ kind, subject }) => [
          t(`programmeImport.warning.${kind}`, { subject }),
        ]),
      },
    ],
  });

  return (
    <Page title={t('programmeImport.title')} text={t('programmeImport.text')} width={960}>
      <Stack>
        {asksOrder && (
          <Panel title={t('imports.question.date-order', refusal.params)}>
            <Group>
              {DATE_ORDERS.map((order) => (
                <Button
                  key={order}
                  variant="default"
                  onClick={() => run.answer('date-order', order)}
                >
                  {t(`imports.answer.${order}`)}
                </Button>
              ))}
            </Group>
          </Panel>
        )}
        <ImportFrame
          run={asksOrder ? { ...run, error: undefined } : run}
          drop={{ title: t('programmeImport.drop.title'), text: t('programmeImport.drop.text') }}
          template={PROGRAMME_TEMPLATE}
          done={t('programmeImport.done')}
          next={
            <Button component={Link} to="/admin/programme">
              {t('programmeImport.see')}
            </Button>
          }
          findings={findings}
        />
      </Stack>
    </Page>
  );
}
