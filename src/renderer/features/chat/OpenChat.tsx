import { Button, Group } from '@mantine/core';
import { MessageCircleOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useModule } from '#renderer/domain/site.ts';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { isPassing, refusalOf } from '#renderer/ui/refusal-of.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { chatPath } from '#shared/chat.ts';
import { explain } from '#shared/texts/index.ts';
import { OpenChatDocument } from './operations.generated.ts';

/** Leads to the conversation with someone, or says why there can be none. */
export function OpenChat({ accountId }: { accountId: number }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const hasNetworking = useModule('NETWORKING');
  const [id, setId] = useState<number>();
  const { run: open, error } = useAction(async () => {
    setId((await write(OpenChatDocument, { accountId })).openChat);
  }, 'in-place');
  useEffect(() => open(), [open]);
  if (id) return <Navigate to={chatPath(id)} replace />;
  if (!error) return <LoadingScreen />;
  const refusal = refusalOf(error);
  return (
    <Notice icon={MessageCircleOff} title={t('chat.cannotOpen')} text={explain(t, refusal)}>
      <Group justify="center">
        {isPassing(error) && <Button onClick={() => open()}>{t('app.retry')}</Button>}
        {refusal.code === 'error.networking_off' && hasNetworking && (
          <Button component={Link} to="/user/networking">
            {t('chat.turnOnNetworking')}
          </Button>
        )}
        <Button component={Link} to="/chat" variant="default">
          {t('chat.back')}
        </Button>
      </Group>
    </Notice>
  );
}
