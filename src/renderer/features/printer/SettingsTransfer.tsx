import { Box, Button, FileButton, Group, Modal, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Download, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { SETTINGS_FILE_BYTES } from '#shared/ipc/print-calls.ts';
import { tooLarge } from '#shared/limits.ts';

export function SettingsTransfer({
  app,
  onImported,
}: {
  app: DesktopApp;
  onImported: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<File | null>(null);
  const forgetFile = useRef<() => void>(null);
  function close(): void {
    setChosen(null);
    forgetFile.current?.();
  }
  const exporting = useAction(async () =>
    saveFile(
      'foyer-desk-settings.json',
      new Blob([await app.call('settings.export', undefined)], { type: 'application/json' }),
    ),
  );
  const importing = useAction(async (file: File) => {
    close();
    if (file.size > SETTINGS_FILE_BYTES) throw tooLarge(SETTINGS_FILE_BYTES);
    await app.call('settings.import', await file.text());
    notifications.show({ message: t('printer.transfer.imported') });
    onImported();
  });

  return (
    <Box mt="md">
      <Panel title={t('printer.transfer.title')} hint={t('printer.transfer.hint')}>
        <Group gap="xs">
          <Button
            variant="default"
            leftSection={<Download size={16} />}
            onClick={() => exporting.run()}
          >
            {t('printer.transfer.export')}
          </Button>
          <FileButton
            accept=".json,application/json"
            resetRef={forgetFile}
            onChange={setChosen}
            inputProps={{ 'aria-label': t('printer.transfer.import') }}
          >
            {(props) => (
              <Button
                {...props}
                variant="default"
                leftSection={<Upload size={16} />}
                loading={importing.busy}
              >
                {t('printer.transfer.import')}
              </Button>
            )}
          </FileButton>
        </Group>
      </Panel>
      {chosen && (
        <Modal opened onClose={close} withCloseButton={false} title={t('printer.transfer.import')}>
          <Text>{t('printer.transfer.confirm', { file: chosen.name })}</Text>
          <Group justify="flex-end" mt="md">
            <Button variant="default" onClick={close}>
              {t('app.cancel')}
            </Button>
            <Button onClick={() => importing.run(chosen)}>{t('printer.transfer.replace')}</Button>
          </Group>
        </Modal>
      )}
    </Box>
  );
}
