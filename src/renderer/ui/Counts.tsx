import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function Counts({ counts }: { counts: { label: string; value: number }[] }): ReactNode {
  const { i18n } = useTranslation();
  return (
    <SimpleGrid cols={{ base: 2, sm: counts.length }} spacing="sm">
      {counts.map(({ label, value }) => (
        <Paper key={label} withBorder px="md" py="xs">
          <Text fz={28} fw={750}>
            {value.toLocaleString(i18n.language)}
          </Text>
          <Text size="sm" c="dimmed">
            {label}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
