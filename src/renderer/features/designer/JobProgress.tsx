import { Button, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  text: string;
  done: number;
  total: number;
  stopping?: boolean;
  onStop: () => void;
}

export function JobProgress({ text, done, total, stopping, onStop }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack gap="xs">
      <Progress value={Math.min(100, (100 * done) / Math.max(1, total))} aria-label={text} />
      <Text size="sm">{text}</Text>
      <Button variant="default" loading={stopping} onClick={onStop}>
        {t('designer.stop')}
      </Button>
    </Stack>
  );
}
