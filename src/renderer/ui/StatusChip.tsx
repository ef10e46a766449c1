import { Group, Paper, Text } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function StatusChip({
  icon: Icon,
  text,
  trouble,
}: {
  icon: LucideIcon;
  text: string;
  trouble: boolean;
}): ReactNode {
  return (
    <Paper
      component="output"
      withBorder
      radius="xl"
      px="sm"
      py={5}
      bg={trouble ? 'yellow.4' : undefined}
      c={trouble ? 'black' : undefined}
    >
      <Group gap={6} wrap="nowrap">
        <Icon size={16} style={{ flex: 'none' }} />
        <Text size="sm" fw={trouble ? 700 : 500}>
          {text}
        </Text>
      </Group>
    </Paper>
  );
}
