import { Alert } from '@mantine/core';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Counts } from '#renderer/ui/Counts.tsx';
import type { Report } from './use-import.ts';

const COUNTS = ['added', 'updated', 'unchanged', 'missingCount'] as const;

export function ImportCounts({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Counts
        counts={COUNTS.map((name) => ({
          label: t(`guestList.counts.${name}`),
          value: report[name],
        }))}
      />
      {report.codesMade > 0 && (
        <Alert icon={<Info />}>{t('guestList.codesMade', { count: report.codesMade })}</Alert>
      )}
    </>
  );
}
