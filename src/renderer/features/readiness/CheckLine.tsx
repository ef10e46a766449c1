import { Group, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { Check, CircleDashed, TriangleAlert, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Level } from '#shared/readiness.ts';

export interface Line {
  id: string;
  title: string;
  level: Level;
  /** What was found, and what to do about it. */
  text: string;
  extra?: ReactNode;
}

export const LOOKS = {
  ok: { Icon: Check, color: 'green.9' },
  todo: { Icon: CircleDashed, color: 'gray.7' },
  warning: { Icon: TriangleAlert, color: 'yellow.4' },
  failed: { Icon: X, color: 'red.9' },
};

export function CheckLine({ title, level, text, extra }: Line): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const { Icon, color } = LOOKS[level];
  return (
    <Paper component="section" withBorder p="sm" aria-labelledby={titleId} data-level={level}>
      <Group wrap="nowrap" align="flex-start" gap="sm">
        <ThemeIcon color={color} radius="xl" size={32}>
          <Icon size={18} />
        </ThemeIcon>
        <Stack gap={4} flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Group justify="space-between" gap="xs" wrap="nowrap" align="flex-start">
            <Title id={titleId} order={2} size="h6">
              {title}
            </Title>
            <Text size="sm" fw={600} flex="none">
              {t(`readiness.level.${level}`)}
            </Text>
          </Group>
          <Text size="sm">{text}</Text>
          {extra && (
            <Group gap="xs" mt={4}>
              {extra}
            </Group>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
