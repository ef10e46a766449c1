import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ImportFrame, type Findings } from '#renderer/domain/imports/ImportFrame.tsx';
import { PATIENTLY, useImport } from '#renderer/domain/imports/use-import.ts';
import { describeUse } from '#shared/column-uses.ts';
import { STANDS_TEMPLATE, type StandColumn } from '#shared/expo-import.ts';
import { ImportStandsDocument, type ImportStandsMutation } from './stands.generated.ts';

type Report = ImportStandsMutation['importStands'];

const COUNTS = ['added', 'updated', 'unchanged', 'managers'] as const;

export function StandImport(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const run = useImport<Report>(
    'stands',
    async (request) => (await write(ImportStandsDocument, request, PATIENTLY)).importStands,
  );
  const nameOf = (column: StandColumn): string => describeUse(t, 'stands', column);

  const problemsIn = ({ problems, problemCount }: Report): Findings => ({
    confirm: null,
    isRefused: true,
    first: <Alert color="red">{t('expo.import.problems')}</Alert>,
    counts: [],
    tabs: [
      {
        label: t('imports.warnings'),
        isWarning: true,
        total: problemCount,
        head: [t('imports.head.row'), t('expo.import.column'), t('expo.import.problem')],
        rows: problems.map(({ row, column, kind, value }) => [
          row,
          nameOf(column),
          t(`expo.import.kind.${kind}`, { value }),
        ]),
      },
    ],
  });

  const changesIn = ({ changes, newParts, ...report }: Report): Findings => ({
    confirm: changes.length > 0 ? t('expo.import.confirm') : null,
    first: newParts.length > 0 && (
      <Alert>{t('expo.import.newParts', { names: newParts.join(', ') })}</Alert>
    ),
    counts: COUNTS.map((key) => ({ label: t(`expo.import.${key}`), value: report[key] })),
    tabs: [
      {
        label: t('imports.changes'),
        total: changes.length,
        head: [nameOf('name'), t('imports.changes')],
        rows: changes.map(({ name, isNew, columns }) => [
          name,
          isNew ? t('expo.import.isNew') : columns.map(nameOf).join(', '),
        ]),
      },
    ],
  });

  return (
    <ImportFrame
      run={run}
      drop={{ title: t('expo.import.drop'), text: t('expo.import.dropText') }}
      template={STANDS_TEMPLATE}
      done={t('expo.import.done')}
      findings={(report) => (report.problemCount > 0 ? problemsIn(report) : changesIn(report))}
    />
  );
}
