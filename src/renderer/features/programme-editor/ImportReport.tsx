import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Counts } from '#renderer/ui/Counts.tsx';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { ImportProgrammeMutation } from '#shared/generated/graphql.ts';

export type Report = ImportProgrammeMutation['importProgramme'];

const COUNTS = ['added', 'updated', 'cancelled', 'unchanged'] as const;

export function ImportReport({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation();
  const eventTime = useEventTime();
  const { changes, warnings } = report;
  return (
    <>
      <Counts
        counts={COUNTS.map((name) => ({
          label: t(`programmeImport.counts.${name}`),
          value: report[name],
        }))}
      />
      {warnings.length > 0 && (
        <Panel title={t('programmeImport.warnings')}>
          <PagedTable
            head={[t('review.what')]}
            rows={warnings.map(({ kind, subject }) => [
              t(`programmeImport.warning.${kind}`, { subject }),
            ])}
            total={report.warningCount}
          />
        </Panel>
      )}
      {changes.length > 0 && (
        <Panel title={t('programmeImport.changes')}>
          <PagedTable
            head={[
              t('field.title'),
              t('review.when'),
              t('programme.filter.room'),
              t('review.what'),
            ]}
            rows={changes.map(({ outcome, title, start, room, fields }) => [
              title || t('programme.untitled'),
              start && eventTime(start),
              room,
              fields.map((field) => t(`programmeImport.talkField.${field}`)).join(', ') ||
                t(`programmeImport.outcome.${outcome}`),
            ])}
            total={report.added + report.updated + report.cancelled}
          />
        </Panel>
      )}
    </>
  );
}
