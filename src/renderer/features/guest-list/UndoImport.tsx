import { Group, Paper, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PATIENTLY } from '#renderer/domain/imports/use-import.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { LastImportDocument, UndoImportDocument } from './operations.generated.ts';

export function UndoImport({ onUndone }: { onUndone: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const eventTime = useEventTime();
  const latest = useRead(LastImportDocument, {}).data?.lastImport;
  if (!latest) return null;
  const { id: importId, added, updated, scanned } = latest;

  async function undo(): Promise<void> {
    await write(UndoImportDocument, { importId }, PATIENTLY);
    notifications.show({ color: 'green', message: t('guestList.undo.done', { added, updated }) });
    onUndone();
  }

  return (
    <Paper withBorder p="md">
      <Group justify="space-between">
        <Text size="sm">
          {t('guestList.undo.latest', { when: eventTime(latest.at), added, updated })}{' '}
          {scanned && t('guestList.undo.scanned')}
        </Text>
        {!scanned && (
          <ConfirmButton
            key={importId}
            destructive
            label={t('guestList.undo.button')}
            answer={t('guestList.undo.answer')}
            question={t('guestList.undo.question')}
            text={t('guestList.undo.text')}
            onConfirm={undo}
          />
        )}
      </Group>
    </Paper>
  );
}
