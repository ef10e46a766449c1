import { Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  trouble?: boolean;
  children: ReactNode;
}

/** A term and its value, for a `dl`. */
export function Fact({ label, trouble = false, children }: Props): ReactNode {
  return (
    <div>
      <Text component="dt" size="xs" c="dimmed">
        {label}
      </Text>
      <Text
        component="dd"
        size="sm"
        fw={trouble ? 700 : undefined}
        c={trouble ? 'var(--mantine-color-error)' : undefined}
        style={{ overflowWrap: 'anywhere' }}
      >
        {trouble && <TriangleAlert size={14} style={{ marginInlineEnd: 4, verticalAlign: -2 }} />}
        {children}
      </Text>
    </div>
  );
}
