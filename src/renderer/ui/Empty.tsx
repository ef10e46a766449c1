import { Stack, Text, ThemeIcon } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  text: string;
  children?: ReactNode;
}

/** A list with nothing in it, on a page that has its own heading. */
export function Empty({ icon: Icon, text, children }: Props): ReactNode {
  return (
    <Stack align="center" gap="sm" py={48} ta="center">
      <ThemeIcon variant="light" size={56} radius="xl">
        <Icon size={28} />
      </ThemeIcon>
      <Text c="dimmed" maw={420}>
        {text}
      </Text>
      {children}
    </Stack>
  );
}
