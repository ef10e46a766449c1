import { Alert, Paper, SimpleGrid, Text } from '@mantine/core';
import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Report } from './use-import.ts';

const COUNTS = ['added', 'updated', 'unchanged', 'missingCount'] as const;

export function ImportCounts({ report }: { report: Report }): ReactNode {
  const { t, i18n } = useTranslation();
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        {COUNTS.map((count) => (
          <Paper key={count} withBorder px="md" py="xs">
            <Text fz={28} fw={750}>
              {report[count].toLocaleString(i18n.language)}
            </Text>
            <Text size="sm" c="dimmed">
              {t(`guestList.counts.${count}`)}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
      {report.codesMade > 0 && (
        <Alert icon={<Info />}>{t('guestList.codesMade', { count: report.codesMade })}</Alert>
      )}
    </>
  );
}
