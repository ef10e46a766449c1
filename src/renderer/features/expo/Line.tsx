import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  detail?: string;
  picture?: ReactNode;
  children?: ReactNode;
}

/** One row of a list, whose buttons go below it on a phone. */
export function Line({ title, detail, picture, children }: Props): ReactNode {
  return (
    <Group
      component="article"
      aria-label={title}
      gap="xs"
      py="xs"
      style={{ borderTop: '1px solid var(--mantine-color-default-border)' }}
    >
      <Group flex="1 1 220px" miw={0} gap="sm" wrap="nowrap">
        {picture}
        <div style={{ overflowWrap: 'anywhere' }}>
          <Text fw={650}>{title}</Text>
          <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
            {detail}
          </Text>
        </div>
      </Group>
      <Group gap={6}>{children}</Group>
    </Group>
  );
}
