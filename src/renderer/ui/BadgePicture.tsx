import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLive } from './use-live.ts';

/** A badge as it prints, on its white card. It holds its place while the picture is drawn. */
export function BadgePicture({
  load,
  label,
}: {
  load: () => Promise<string>;
  label: string;
}): ReactNode {
  const { value: picture } = useLive(load);
  return (
    <Box
      bg="white"
      bdrs="md"
      style={{
        overflow: 'hidden',
        boxShadow: '0 1px 6px rgb(0 0 0 / 35%)',
        aspectRatio: picture ? undefined : '4 / 3',
      }}
    >
      {picture && <img src={picture} alt={label} style={{ display: 'block', width: '100%' }} />}
    </Box>
  );
}
