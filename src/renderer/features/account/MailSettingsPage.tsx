import { Alert, Button, Stack, Text } from '@mantine/core';
import { FolderOpen, Link2Off, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OwnsHubDocument } from '#renderer/domain/editions.generated.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { SECOND } from '#shared/time.ts';
import { MailAlert } from '#renderer/domain/MailAlert.tsx';
import { MailServerForm } from './MailServerForm.tsx';
import { MailSettingsDocument, RetryMailDocument } from './operations.generated.ts';
import { Row } from './Row.tsx';

export default function MailSettingsPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const owns = useRead(OwnsHubDocument, {});
  const isOwner = owns.data?.viewer.isHubOwner;
  const { data, error, reload } = useRead(MailSettingsDocument, isOwner ? {} : null, {
    poll: 5 * SECOND,
  });
  const mail = data?.mailSettings;
  const retry = useAction((id?: number) => write(RetryMailDocument, { id }));
  if (isOwner === false)
    return <Notice icon={Lock} title={t('mail.page.title')} text={t('mail.page.ownerOnly')} />;
  if (!mail) return <Waiting {...(isOwner ? { error, reload } : owns)} />;
  const unlisted = mail.stuckCount - mail.stuck.length;

  return (
    <Page title={t('mail.page.title')} text={t('mail.page.text')} width={800}>
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <ErrorAlert error={error} />
        {!mail.server && (
          <Alert icon={<FolderOpen />} title={t('mail.page.filesTitle')}>
            {t('mail.page.files', { folder: mail.folder })}
          </Alert>
        )}
        {mail.server && <MailAlert />}
        {mail.linksAreLocal && (
          <Alert icon={<Link2Off />} title={t('mail.page.localTitle')}>
            {t('mail.page.local', { origin: mail.linkOrigin })}
          </Alert>
        )}
        <Panel title={t('mail.page.server')} hint={t('mail.page.serverHint')}>
          <MailServerForm saved={mail.server} />
        </Panel>
        <Panel title={t('mail.page.stuck')} hint={t('mail.page.waiting', { count: mail.waiting })}>
          {mail.stuckCount === 0 ? (
            <Text c="dimmed">{t('mail.page.noneStuck')}</Text>
          ) : (
            <Button variant="default" mb="sm" loading={retry.busy} onClick={() => retry.run()}>
              {t('mail.page.retryAll', { total: mail.stuckCount })}
            </Button>
          )}
          {mail.stuck.map(({ id, to, error: cause, nextTry }) => (
            <Row
              key={id}
              title={to}
              detail={`${cause} · ${nextTry ? t('mail.page.nextTry', { time: timeOf(nextTry) }) : t('mail.page.givenUp')}`}
            >
              <Button size="xs" variant="default" onClick={() => retry.run(id)}>
                {t('app.retry')}
              </Button>
            </Row>
          ))}
          {unlisted > 0 && <Text c="dimmed">{t('app.andMore', { count: unlisted })}</Text>}
        </Panel>
      </Stack>
    </Page>
  );
}
