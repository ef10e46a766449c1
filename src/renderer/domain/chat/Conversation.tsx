import { useApolloClient } from '@apollo/client/react';
import { Button, Center, Loader, Stack, Text } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { CloudOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tell } from '#renderer/domain/hub/requests.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { newRecordId } from '#shared/codes.ts';
import { isRefusalCode } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import { Composer } from './Composer.tsx';
import classes from './Conversation.module.css';
import { Messages } from './Messages.tsx';
import { MarkChatReadDocument, ShowTypingDocument } from './operations.generated.ts';
import type { Thread } from './thread.ts';
import { useConversation } from './use-conversation.ts';

interface Props {
  conversationId: number;
  /** Drawn above the messages. It is given nothing until the conversation is known. */
  header?: (thread: Thread | undefined) => ReactNode;
}

/** One conversation, live, with the box to write in. It fills its parent's height. */
export function Conversation(props: Props): ReactNode {
  const accountId = useAccountId();
  if (accountId === null) return null;
  return <Opened key={`${accountId} ${props.conversationId}`} {...props} accountId={accountId} />;
}

/** A message is read once it has been on the screen: at the end of the list, in a tab that shows. */
function useMarkingRead(thread: Thread | undefined, isAtEnd: boolean): void {
  const client = useApolloClient();
  const { editionId } = useSite();
  const isSeen = useDocumentVisibility() === 'visible' && isAtEnd;
  useEffect(() => {
    if (!thread || !isSeen || document.hidden || thread.lastSeq <= thread.readSeq) return;
    const mark = { editionId, conversationId: thread.id, seq: thread.lastSeq };
    // If it fails, the next answer from the hub still lacks the mark, and it is made again.
    tell(client, MarkChatReadDocument, mark).catch(() => null);
  }, [client, editionId, thread, isSeen]);
}

function Opened({ conversationId, header, accountId }: Props & { accountId: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const live = useConversation(accountId, editionId, conversationId);
  const { thread, error, typists } = live;
  const [isAtEnd, setIsAtEnd] = useState(true);
  useMarkingRead(thread, isAtEnd);
  const place = { editionId, conversationId };

  if (!thread) {
    return (
      <div className={classes.conversation}>
        {header?.(undefined)}
        <Center flex={1} p="md">
          {error ? (
            <Stack align="center">
              <ErrorAlert error={error} />
              <Button onClick={live.refresh}>{t('app.retry')}</Button>
            </Stack>
          ) : (
            <Loader component="output" aria-label={t('app.loading')} />
          )}
        </Center>
      </div>
    );
  }

  const names = new Intl.ListFormat(i18n.language).format(
    typists.map(({ name }) => name || t('app.unnamed')),
  );
  function showTyping(): void {
    if (thread?.kind !== 'room' && !error)
      tell(client, ShowTypingDocument, place).catch(() => null);
  }
  return (
    <div className={classes.conversation}>
      {header?.(thread)}
      {error !== undefined && (
        <output className={classes.offline}>
          <CloudOff size={16} aria-hidden />
          {t('chat.offline')}
        </output>
      )}
      <Messages
        thread={thread}
        unsent={live.unsent}
        firstUnread={live.firstUnread}
        isAtEnd={isAtEnd}
        onAtEnd={setIsAtEnd}
        onBlocked={live.startOver}
        onOlder={live.loadOlder}
      />
      <Text component="output" className={classes.typing} size="xs" c="dimmed" truncate>
        {typists.length > 0 && t('chat.typing', { count: typists.length, names })}
      </Text>
      <Composer
        conversationId={conversationId}
        refusal={
          thread.cannotSend && isRefusalCode(thread.cannotSend)
            ? explain(t, { code: thread.cannotSend, params: {} })
            : null
        }
        onSend={(message) => {
          const key = newRecordId();
          live.unsent.keep(key, { ...place, key, message });
          live.unsent.send();
        }}
        onTyping={showTyping}
      />
    </div>
  );
}
