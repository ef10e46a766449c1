import { Center, Image, Paper } from '@mantine/core';
import { Store } from 'lucide-react';
import type { ReactNode } from 'react';

/** Always on white, which is what logos are drawn for. */
export function StandLogo({ logo, size }: { logo: string | null; size: number }): ReactNode {
  return (
    <Paper withBorder w={size} h={size} p={size / 16} bg="white" c="gray.6" flex="none">
      {logo ? (
        <Image src={logo} alt="" h="100%" fit="contain" loading="lazy" />
      ) : (
        <Center h="100%">
          <Store size={size / 2} strokeWidth={1.4} aria-hidden />
        </Center>
      )}
    </Paper>
  );
}
