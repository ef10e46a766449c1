import { ActionIcon, Button, Group, Text, VisuallyHidden } from '@mantine/core';
import { Check, CheckCheck, Clock, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRefused, type Letter } from '#renderer/domain/outbox/letters.ts';
import type { Outbox } from '#renderer/domain/outbox/use-outbox.ts';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import { PersonLink } from '#renderer/domain/PersonLink.tsx';
import { SafetyMenu } from '#renderer/domain/SafetyMenu.tsx';
import { splitLinks } from '#shared/chat-links.ts';
import { explain } from '#shared/texts/index.ts';
import classes from './Conversation.module.css';
import type { ChatMessageFragment } from './operations.generated.ts';
import type { Thread } from './thread.ts';

function Body({ words }: { words: string }): ReactNode {
  return (
    <p className={classes.body} dir="auto">
      {splitLinks(words).map(({ text, isLink }, place) =>
        isLink ? (
          <a key={place} href={text} target="_blank" rel="noopener noreferrer nofollow">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </p>
  );
}

interface Props {
  message: ChatMessageFragment;
  time: string;
  kind: Thread['kind'];
  /** It follows another by the same person. */
  continues: boolean;
  isRead: boolean;
  onBlocked: () => void;
  onRemove?: (message: ChatMessageFragment) => void;
}

export const Bubble = memo(function Bubble(props: Props): ReactNode {
  const { message, time, kind, continues, isRead, onBlocked, onRemove } = props;
  const { t } = useTranslation();
  const { author } = message;
  const isOwn = message.key !== null;
  const name = isOwn ? t('chat.you') : author?.name || t('app.unnamed');
  const isAmongOthers = kind !== 'direct' && !isOwn;
  const named = isAmongOthers && !continues ? author : null;
  const Tick = isRead ? CheckCheck : Check;
  return (
    <article
      className={classes.row}
      data-own={isOwn || undefined}
      data-continues={continues || undefined}
    >
      {isAmongOthers && (
        <div className={classes.face}>
          {named && <PersonAvatar name={named.name} src={named.avatar} size={32} />}
        </div>
      )}
      <div className={classes.bubble}>
        {named ? (
          <PersonLink className={classes.author} accountId={named.id}>
            {name}
          </PersonLink>
        ) : (
          <VisuallyHidden>{name}</VisuallyHidden>
        )}
        <Body words={message.body ?? ''} />
        <div className={classes.status}>
          <time dateTime={message.sentAt}>{time}</time>
          {isOwn && kind !== 'room' && (
            <>
              <Tick size={14} aria-hidden />
              {t(isRead ? 'chat.read' : 'chat.sent')}
            </>
          )}
        </div>
      </div>
      {author && !isOwn && (
        <SafetyMenu
          className={classes.remove}
          person={author}
          quote={message.body ?? ''}
          onBlocked={onBlocked}
        />
      )}
      {onRemove && (
        <ActionIcon
          className={classes.remove}
          variant="subtle"
          color="gray"
          aria-label={t('chat.remove.label', { name: author?.name || t('app.unnamed') })}
          onClick={() => onRemove(message)}
        >
          <Trash2 size={16} aria-hidden />
        </ActionIcon>
      )}
    </article>
  );
});

export function UnsentBubble({
  outbox,
  letter,
}: {
  outbox: Outbox<'chat'>;
  letter: Letter<'chat'>;
}): ReactNode {
  const { t } = useTranslation();
  const refusal = isRefused(letter) && letter.trouble;
  return (
    <article className={classes.row} data-own data-unsent>
      <div className={classes.bubble}>
        <Body words={letter.variables.message} />
        {refusal ? (
          <>
            <Text size="xs" c="var(--mantine-color-error)" mt={4}>
              {t('chat.notSent', { reason: explain(t, refusal) })}
            </Text>
            <Group gap="xs" justify="flex-end" my={4}>
              <Button size="compact-sm" variant="default" onClick={() => outbox.discard(letter)}>
                {t('chat.discard')}
              </Button>
              <Button size="compact-sm" onClick={() => outbox.sendAgain(letter)}>
                {t('app.retry')}
              </Button>
            </Group>
          </>
        ) : (
          <div className={classes.status}>
            <Clock size={12} aria-hidden />
            {t('chat.pending')}
          </div>
        )}
      </div>
    </article>
  );
}
