import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import type { BackupSummary } from '#shared/backup.ts';
import { explain } from '#shared/texts/index.ts';
import { useDesktopApp } from './host.ts';

/** For a computer that runs its own hub. It works while that hub cannot start. */
export function RestoreBackup(): ReactNode {
  const { t, i18n } = useTranslation();
  const app = useDesktopApp();
  const kept = useLive(useCallback(() => app.call('backup.list', undefined), [app]));
  const [chosen, setChosen] = useState<BackupSummary | null>(null);
  const choose = useAction(
    async (name: string | null) => setChosen(await app.call('backup.choose', name)),
    'in-place',
  );
  const restore = (): Promise<unknown> => app.call('backup.restore', undefined);
  // On this computer's clock, since there may be no event yet.
  const when = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const size = new Intl.NumberFormat(i18n.language, {
    style: 'unit',
    unit: 'megabyte',
    maximumSignificantDigits: 2,
  });
  const { folder = '', backups = [], trouble } = kept.value ?? {};

  return (
    <Panel title={t('backup.restore.title')} hint={t('backup.restore.hint')}>
      <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
        <ErrorAlert error={kept.error ?? choose.error} />
        {trouble && (
          <Alert color="red" icon={<TriangleAlert />} title={t('backup.restore.trouble')}>
            {explain(t, trouble)}
          </Alert>
        )}
        {backups.map(({ name, madeAt, bytes }) => (
          <Group key={name} justify="space-between">
            <Text size="sm">{`${when.format(madeAt)} · ${size.format(bytes / 1e6)}`}</Text>
            <Button
              variant="default"
              size="xs"
              disabled={choose.busy}
              onClick={() => choose.run(name)}
            >
              {t('backup.restore.this')}
            </Button>
          </Group>
        ))}
        {kept.value && (
          <Text size="sm" c="dimmed">
            {t(backups.length > 0 ? 'backup.restore.folder' : 'backup.restore.none', { folder })}
          </Text>
        )}
        <Group>
          <Button variant="default" loading={choose.busy} onClick={() => choose.run(null)}>
            {t('backup.restore.file')}
          </Button>
        </Group>
      </Stack>
      {chosen && (
        <FormDialog
          title={t('backup.restore.question')}
          verb={t('backup.restore.verb')}
          size="md"
          destructive
          onSubmit={restore}
          onClose={() => setChosen(null)}
        >
          <Text fw={600}>
            {t('backup.restore.holds', {
              ...chosen,
              sites: chosen.sites.join(', '),
              madeAt: when.format(chosen.madeAt),
            })}
          </Text>
          <Text>{t('backup.restore.warning')}</Text>
        </FormDialog>
      )}
    </Panel>
  );
}
