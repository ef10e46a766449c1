import { Box, Divider, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  detail: ReactNode;
  /** Its buttons, which drop to a line of their own on a phone. */
  children: ReactNode;
}

export function Row({ title, detail, children }: Props): ReactNode {
  return (
    <div>
      <Divider />
      <Group py="xs" gap="xs">
        <Box flex="1 1 190px" miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Text fw={600}>{title}</Text>
          <Text size="sm" c="dimmed">
            {detail}
          </Text>
        </Box>
        <Group gap="xs">{children}</Group>
      </Group>
    </div>
  );
}
