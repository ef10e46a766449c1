import { Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  /** It is all there is on the screen. */
  page?: boolean;
  children?: ReactNode;
}

/** Stands in for a screen's content: an empty state, a dead end or a failure, and what to do next. */
export function Notice({ icon: Icon, title, text, page = false, children }: Props): ReactNode {
  return (
    <Stack
      component={page ? 'main' : 'div'}
      align="center"
      justify="center"
      gap="sm"
      mih={page ? '90dvh' : '50dvh'}
      p="md"
      ta="center"
    >
      <ThemeIcon variant="light" size={72} radius="xl">
        <Icon size={36} />
      </ThemeIcon>
      <Title order={1} size="h3">
        {title}
      </Title>
      <Text c="dimmed" maw={460}>
        {text}
      </Text>
      {children}
    </Stack>
  );
}
