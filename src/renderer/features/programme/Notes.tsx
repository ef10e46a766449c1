import { Alert, Button, Group, Text, Textarea } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { isRefused } from '#renderer/domain/outbox/letters.ts';
import { useOutbox } from '#renderer/domain/outbox/use-outbox.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { newRecordId } from '#shared/codes.ts';
import { conflictIn, markOf } from '#shared/edits.ts';
import { TALK_NOTE_LENGTH } from '#shared/programme.ts';
import { explain } from '#shared/texts/index.ts';
import { SECOND } from '#shared/time.ts';
import { MailTalkNoteDocument } from './operations.generated.ts';

/** It appears under the field, which is often the last thing on the screen. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

export function Notes({ talkId, stored }: { talkId: number; stored: string }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  // What the hub is known to have: its last word, or what it has taken since.
  const [known, setKnown] = useState({ stored, note: stored });
  if (known.stored !== stored) setKnown({ stored, note: stored });
  const outbox = useOutbox('note', talkId, (_, { variables }) =>
    setKnown((last) => ({ ...last, note: variables.note })),
  );
  const newest = outbox.letters.at(-1);
  const note = newest?.variables.note ?? known.note;
  const refusal = outbox.letters.findLast(isRefused)?.trouble;
  const sendSoon = useDebouncedCallback(outbox.send, { delay: SECOND, flushOnUnmount: true });

  const post = (text: string, over: string): void =>
    outbox.keep(newRecordId(), { editionId, talkId, note: text, was: { note: markOf(over) } });

  /** A letter that the hub may have is never reworded: the next one begins from it. */
  const type = useAction(async (text: string) => {
    const last = outbox.stored().at(-1);
    if (last && (!last.wasTried || isRefused(last)))
      outbox.keep(last.key, { ...last.variables, note: text });
    else post(text, note);
    sendSoon();
  }, 'in-place');

  const settle = useAction(async (text: string) => {
    const refused = outbox.stored();
    if (text !== stored) post(text, stored);
    outbox.discard(...refused);
    outbox.send();
  });
  const choice = (name: 'both' | 'mine' | 'other' | 'again', text: string): ReactNode => (
    <Button size="xs" variant="default" onClick={() => settle.run(text)}>
      {t(`programme.notes.keep.${name}`)}
    </Button>
  );

  const mail = useAction(async () => {
    await write(MailTalkNoteDocument, { talkId });
    notifications.show({ message: t('programme.notes.sent') });
  });

  const state = newest ? (newest.trouble ? 'waiting' : 'saving') : 'saved';
  const isTwofold = refusal && conflictIn(refusal);
  const both = `${stored}\n\n${note}`;
  return (
    <Panel title={t('programme.notes.title')} hint={t('programme.notes.hint')}>
      <Textarea
        aria-label={t('programme.notes.title')}
        autosize
        minRows={4}
        maxLength={TALK_NOTE_LENGTH}
        value={note}
        onChange={({ currentTarget }) => type.run(currentTarget.value)}
      />
      <ErrorAlert error={type.error} />
      {refusal && (
        <Alert ref={bringIntoView} color="yellow" mt="xs" title={t('programme.notes.notSaved')}>
          {isTwofold ? t('programme.notes.twofold') : explain(t, refusal)}
          {isTwofold && (
            <Text
              size="sm"
              fs="italic"
              mt="xs"
              style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
            >
              {stored}
            </Text>
          )}
          <Group gap="xs" mt="xs">
            {isTwofold && both.length <= TALK_NOTE_LENGTH && choice('both', both)}
            {choice(isTwofold ? 'mine' : 'again', note)}
            {choice('other', stored)}
          </Group>
        </Alert>
      )}
      <Group justify="space-between" mt="xs">
        <Text component="output" size="sm" c="dimmed">
          {note !== '' && !refusal && t(`programme.notes.${state}`)}
        </Text>
        <Button
          variant="default"
          leftSection={<Mail size={16} />}
          disabled={note.trim() === '' || state !== 'saved'}
          loading={mail.busy}
          onClick={() => mail.run()}
        >
          {t('programme.notes.send')}
        </Button>
      </Group>
    </Panel>
  );
}
