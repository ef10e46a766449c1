import { ActionIcon, Button, Divider, Text } from '@mantine/core';
import { ArrowDown } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outbox } from '#renderer/domain/outbox/use-outbox.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { can } from '#shared/roles.ts';
import { MINUTE } from '#shared/time.ts';
import { Bubble, UnsentBubble } from './Bubble.tsx';
import classes from './Conversation.module.css';
import type { ChatMessageFragment } from './operations.generated.ts';
import { RemoveDialog } from './RemoveDialog.tsx';
import type { Thread } from './thread.ts';
import { useChatTime } from './use-chat-time.ts';

const NEAR_END = 60;
const NEAR_START = 200;
/** Within this, one person's messages follow each other under one name. */
const ONE_BREATH = 5 * MINUTE;

interface Props {
  thread: Thread;
  unsent: Outbox<'chat'>;
  firstUnread?: number;
  isAtEnd: boolean;
  onAtEnd: (isAtEnd: boolean) => void;
  onBlocked: () => void;
  onOlder: () => Promise<void>;
}

const continues = (message: ChatMessageFragment, before?: ChatMessageFragment): boolean =>
  before !== undefined &&
  before.author?.id === message.author?.id &&
  Date.parse(message.sentAt) - Date.parse(before.sentAt) < ONE_BREATH;

export function Messages(props: Props): ReactNode {
  const { thread, unsent, firstUnread, isAtEnd, onAtEnd } = props;
  const { messages, kind } = thread;
  const { t } = useTranslation();
  const { day, time } = useChatTime();
  const mayRemove = can(useViewer().roles, 'organise') && kind === 'room';
  const [removing, setRemoving] = useState<ChatMessageFragment>();
  const older = useAction(props.onOlder);

  // It is laid out from the bottom, so 0 is the end and earlier pages move nothing.
  const scroller = useRef<HTMLDivElement>(null);
  const toEnd = (): void => scroller.current?.scrollTo({ top: 0 });
  const justWritten = unsent.letters.at(-1)?.key;
  useEffect(() => {
    if (justWritten) scroller.current?.scrollTo({ top: 0 });
  }, [justWritten]);
  function scrolled({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    onAtEnd(-scrollTop < NEAR_END);
    const isNearStart = scrollHeight - clientHeight + scrollTop < NEAR_START;
    if (isNearStart && thread.older && !older.busy && !older.error) older.run();
  }

  return (
    <div className={classes.window}>
      <div
        ref={scroller}
        role="log"
        aria-label={t('chat.messages')}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must scroll it
        tabIndex={0}
        className={classes.scroller}
        data-at-end={isAtEnd || undefined}
        onScroll={(event) => scrolled(event.currentTarget)}
      >
        <div className={classes.messages}>
          {thread.older && (
            <Button
              variant="default"
              size="xs"
              mx="auto"
              loading={older.busy}
              onClick={() => older.run()}
            >
              {t('chat.older')}
            </Button>
          )}
          {messages.length + unsent.letters.length === 0 && (
            <Text c="dimmed" ta="center" py="xl">
              {t('chat.empty')}
            </Text>
          )}
          {messages.map((message, place) => {
            const before = messages[place - 1];
            const beginsDay = !before || day(before.sentAt) !== day(message.sentAt);
            const isFirstUnread = message.seq === firstUnread;
            return (
              <Fragment key={message.seq}>
                {beginsDay && <Divider className={classes.divider} label={day(message.sentAt)} />}
                {isFirstUnread && (
                  <Divider className={classes.divider} color="brand" label={t('chat.new')} />
                )}
                <Bubble
                  message={message}
                  time={time(message.sentAt)}
                  kind={kind}
                  continues={!beginsDay && !isFirstUnread && continues(message, before)}
                  isRead={message.seq <= thread.othersReadSeq}
                  onBlocked={props.onBlocked}
                  onRemove={mayRemove ? setRemoving : undefined}
                />
              </Fragment>
            );
          })}
          {unsent.letters.map((one) => (
            <UnsentBubble key={one.key} outbox={unsent} letter={one} />
          ))}
        </div>
      </div>
      {!isAtEnd && (
        <ActionIcon
          className={classes.toEnd}
          variant={thread.lastSeq > thread.readSeq ? 'filled' : 'default'}
          size={40}
          radius="xl"
          aria-label={t('chat.latest')}
          onClick={toEnd}
        >
          <ArrowDown size={20} aria-hidden />
        </ActionIcon>
      )}
      {removing && (
        <RemoveDialog
          conversationId={thread.id}
          message={removing}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </div>
  );
}
