import { Button, Group, Stack, Text } from '@mantine/core';
import { Download, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OwnsHubDocument } from '#renderer/domain/editions.generated.ts';
import { useHost } from '#renderer/domain/host.ts';
import { fetchFile } from '#renderer/domain/hub/files.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { RestoreBackup } from '#renderer/domain/RestoreBackup.tsx';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { BACKUP_PATH, backupFileName } from '#shared/backup.ts';
import { MINUTE } from '#shared/time.ts';
import { LastRestore } from './LastRestore.tsx';
import { DecideHeldJobsDocument, HeldJobsDocument } from './operations.generated.ts';

export default function BackupsPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const tokens = useTokens();
  const { app } = useHost();
  const owns = useRead(OwnsHubDocument, {});
  const isOwner = owns.data?.viewer.isHubOwner;
  const jobs = useRead(HeldJobsDocument, isOwner ? {} : null, { poll: MINUTE });
  const [held, error] = [jobs.data?.heldJobs, owns.error ?? jobs.error];
  const download = useAction(async () => {
    saveFile(backupFileName(Date.now()), await fetchFile(BACKUP_PATH, tokens.access()));
  }, 'in-place');
  const decide = (run: boolean): Promise<unknown> => write(DecideHeldJobsDocument, { run });
  if (isOwner === false)
    return <Notice icon={Lock} title={t('app.menu.backups')} text={t('backup.ownerOnly')} />;
  if (held === undefined && !error) return <LoadingScreen />;

  return (
    <Page title={t('app.menu.backups')} text={t('backup.text')} width={800}>
      <Stack>
        <ErrorAlert error={download.error ?? error} />
        {isOwner && <LastRestore />}
        {Boolean(held) && (
          <Panel title={t('backup.held.title', { count: held })} hint={t('backup.held.hint')}>
            <Group>
              <ConfirmButton
                label={t('backup.held.run')}
                question={t('backup.held.title', { count: held })}
                text={t('backup.held.runText')}
                onConfirm={() => decide(true)}
              />
              <ConfirmButton
                label={t('backup.held.drop')}
                question={t('backup.held.title', { count: held })}
                text={t('backup.held.dropText')}
                destructive
                onConfirm={() => decide(false)}
              />
            </Group>
          </Panel>
        )}
        <Panel title={t('backup.download.title')} hint={t('backup.download.hint')}>
          <Button
            leftSection={<Download size={16} aria-hidden />}
            loading={download.busy}
            onClick={() => download.run()}
          >
            {t('backup.download.action')}
          </Button>
        </Panel>
        {app && !app.joinedTo && !app.canLeaveDemo ? (
          <RestoreBackup />
        ) : (
          <Panel title={t('backup.restore.title')}>
            <Text size="sm">
              {t(app?.canLeaveDemo ? 'backup.restore.demo' : 'backup.restore.elsewhere')}
            </Text>
          </Panel>
        )}
      </Stack>
    </Page>
  );
}
