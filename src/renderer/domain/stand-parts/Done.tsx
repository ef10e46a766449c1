import { Group, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';

/** Stands where a button was, once its work is done. */
export function Done({ text }: { text: string }): ReactNode {
  return (
    <Group gap={6} wrap="nowrap">
      <CircleCheck size={18} color="var(--mantine-color-teal-8)" style={{ flex: 'none' }} />
      <Text size="sm" fw={600}>
        {text}
      </Text>
    </Group>
  );
}
