import { ActionIcon, Text, Textarea } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { SendHorizontal } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { CHAT_LIMITS, messageInput, TYPING_EVERY } from '#shared/chat.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import classes from './Conversation.module.css';

const COUNTED_FROM = 0.9 * CHAT_LIMITS.message;
const draftInput = messageInput.pick({ message: true });

interface Props {
  conversationId: number;
  /** Why nothing can be sent. It is shown in place of the box, which keeps what was typed. */
  refusal: string | null;
  /** If it throws, the words stay in the box. */
  onSend: (message: string) => void;
  onTyping: () => void;
}

export function Composer({ conversationId, refusal, onSend, onTyping }: Props): ReactNode {
  const { t } = useTranslation();
  // A look at another conversation, or a reload, must not lose a half-written message.
  const [message, setMessage] = useSessionStorage({
    key: `foyer.chat-draft.${conversationId}`,
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const [problem, setProblem] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const typedAt = useRef(0);
  const { length } = message.trim();

  if (refusal) {
    return (
      <Text component="output" className={classes.composer} size="sm" c="dimmed" py="md">
        {refusal}
      </Text>
    );
  }

  function type(words: string): void {
    setMessage(words);
    setProblem(undefined);
    if (words === '' || Date.now() - typedAt.current < TYPING_EVERY) return;
    typedAt.current = Date.now();
    onTyping();
  }
  function send(): void {
    box.current?.focus();
    if (length === 0) return;
    try {
      onSend(parseOrRefuse(draftInput, { message }).message);
      setMessage('');
    } catch (error) {
      setProblem(explain(t, refusalOf(error)));
    }
  }
  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    // A phone's keyboard has no other way to begin a line.
    if (matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={classes.composer}>
      <Textarea
        ref={box}
        flex={1}
        size="md"
        autosize
        maxRows={5}
        dir="auto"
        aria-label={t('chat.write')}
        placeholder={t('chat.write')}
        description={
          length > COUNTED_FROM && t('chat.length', { length, max: CHAT_LIMITS.message })
        }
        inputWrapperOrder={['error', 'description', 'input']}
        error={problem}
        value={message}
        onChange={(event) => type(event.currentTarget.value)}
        onKeyDown={press}
      />
      <ActionIcon
        size={42}
        radius="xl"
        aria-label={t('chat.send')}
        disabled={length === 0}
        onClick={send}
      >
        <SendHorizontal size={20} aria-hidden />
      </ActionIcon>
    </div>
  );
}
