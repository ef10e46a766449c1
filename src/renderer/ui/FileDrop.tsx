import { Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  text: string;
  busy: boolean;
  onFile: (file: File) => void;
}

export function FileDrop({ title, text, busy, onFile }: Props): ReactNode {
  return (
    // Any file is taken: what it is, the hub tells by its content.
    <Dropzone
      onDrop={([file]) => file && onFile(file)}
      loading={busy}
      useFsAccessApi={false}
      inputProps={{ 'aria-label': title }}
    >
      <Stack align="center" justify="center" gap={6} mih={220} ta="center">
        <FileSpreadsheet size={56} strokeWidth={1.3} color="var(--mantine-color-anchor)" />
        <Text size="lg" fw={600}>
          {title}
        </Text>
        <Text size="sm" c="dimmed" maw={520}>
          {text}
        </Text>
      </Stack>
    </Dropzone>
  );
}
