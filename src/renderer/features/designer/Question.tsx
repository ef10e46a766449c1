import { Button, Group, Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  about: 'leave' | 'useDefault';
  opened: boolean;
  busy?: boolean;
  onYes: () => void;
  onNo: () => void;
}

/** Asked before work is lost. */
export function Question({ about, opened, busy, onYes, onNo }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      opened={opened}
      onClose={onNo}
      title={t(`designer.${about}.title`)}
      withCloseButton={false}
    >
      <Text size="sm">{t(`designer.${about}.text`)}</Text>
      <Group justify="flex-end" mt="md" gap="xs">
        <Button variant="default" onClick={onNo} data-autofocus>
          {t(`designer.${about}.no`)}
        </Button>
        <Button color="red.9" loading={busy} onClick={onYes}>
          {t(`designer.${about}.yes`)}
        </Button>
      </Group>
    </Modal>
  );
}
