import { Box, Container, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { LanguageMenu } from './LanguageMenu.tsx';

/** The frame of the screens that come before the app's own menus. */
export function Doorway({ width, children }: { width: number; children: ReactNode }): ReactNode {
  return (
    <Box component="main" mih="100dvh" bg="var(--foyer-page)" pb="xl">
      <Group justify="flex-end" p="sm">
        <LanguageMenu />
      </Group>
      <Container size={width}>{children}</Container>
    </Box>
  );
}
