import { Alert, Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSampleTickets } from '#renderer/domain/demo.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FileDrop } from '#renderer/ui/FileDrop.tsx';
import { ImportCounts } from './ImportCounts.tsx';
import { ImportDetails } from './ImportDetails.tsx';
import { useImport } from './use-import.ts';

export function GuestListImport({ onImported }: { onImported?: () => void }): ReactNode {
  const { t } = useTranslation();
  const isDemo = useSampleTickets() !== null;
  const { stage, busy, error, choose, remap, confirm, startOver } = useImport(onImported);
  const anotherFile = (
    <Button variant="default" disabled={busy} onClick={startOver}>
      {t('guestList.anotherFile')}
    </Button>
  );

  function content(): ReactNode {
    if (stage.name === 'choosing')
      return (
        <FileDrop
          title={t('guestList.drop.title')}
          text={t('guestList.drop.text')}
          busy={busy}
          onFile={choose}
        />
      );
    const { report } = stage;
    if (stage.name === 'imported') {
      return (
        <>
          <Alert color="green" icon={<CircleCheck />}>
            <Group justify="space-between">
              <Text fw={700}>{t('guestList.imported')}</Text>
              {anotherFile}
            </Group>
          </Alert>
          <ImportCounts report={report} />
          <ImportDetails report={report} />
        </>
      );
    }
    const changes = report.added + report.updated;
    return (
      <>
        <Paper withBorder p="md">
          <Group justify="space-between">
            <div style={{ minWidth: 0 }}>
              <Text fw={700} style={{ overflowWrap: 'anywhere' }}>
                {[stage.fileName, report.sheet, report.encoding].filter(Boolean).join(' · ')}
              </Text>
              <Text size="sm" c="dimmed">
                {t(
                  stage.name === 'importing'
                    ? 'guestList.importing'
                    : changes > 0 || report.needsMapping
                      ? 'guestList.previewing'
                      : 'guestList.nothingNew',
                )}
              </Text>
            </div>
            <Group gap="xs">
              {anotherFile}
              {changes > 0 && (
                <Button loading={busy} onClick={confirm}>
                  {t('guestList.confirm', { count: changes })}
                </Button>
              )}
            </Group>
          </Group>
          {stage.name === 'importing' && (
            <Progress
              mt="md"
              value={stage.done * 100}
              animated
              aria-label={t('guestList.importing')}
            />
          )}
        </Paper>
        {report.needsMapping ? (
          <Alert color="yellow">{t('guestList.needsMapping')}</Alert>
        ) : (
          <ImportCounts report={report} />
        )}
        <ImportDetails report={report} onRemap={remap} busy={busy} />
      </>
    );
  }

  return (
    <Stack>
      {isDemo && <Alert color="yellow">{t('guestList.inDemo')}</Alert>}
      <ErrorAlert error={error} />
      {content()}
    </Stack>
  );
}
