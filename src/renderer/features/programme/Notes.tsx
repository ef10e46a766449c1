import { Button, Group, Text, Textarea } from '@mantine/core';
import { useDebouncedCallback, useInterval, useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { Mail } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { readStored, writeStored } from '#renderer/domain/stored.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { MailTalkNoteDocument, SaveTalkNoteDocument } from '#shared/generated/graphql.ts';
import { TALK_NOTE_LENGTH } from '#shared/programme.ts';
import { SECOND } from '#shared/time.ts';

/** By talk. A note stays here until the hub has it, so that a hall with no signal loses none. */
const drafts = (): Record<string, string> =>
  readStored(STORAGE_KEYS.noteDrafts, z.record(z.string(), z.string())) ?? {};

function keepDraft(talkId: number, note: string | undefined): void {
  writeStored(STORAGE_KEYS.noteDrafts, { ...drafts(), [talkId]: note });
}

export function Notes({ talkId, stored }: { talkId: number; stored: string }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [note, setNote] = useState(() => drafts()[talkId] ?? stored);
  const [state, setState] = useState<'saved' | 'saving' | 'waiting'>(
    note === stored ? 'saved' : 'waiting',
  );
  const sending = useRef<Promise<unknown>>(Promise.resolve());

  async function send(): Promise<void> {
    const draft = drafts()[talkId];
    if (draft === undefined) return;
    await write(SaveTalkNoteDocument, { talkId, note: draft });
    if (drafts()[talkId] !== draft) return;
    keepDraft(talkId, undefined);
    setState('saved');
  }
  /** One at a time, so that an older text never lands last. */
  function save(): Promise<void> {
    const saving = sending.current.then(send);
    sending.current = saving.catch(() => setState('waiting'));
    return saving;
  }
  const saveQuietly = (): void => void save().catch(() => null);
  const saveSoon = useDebouncedCallback(saveQuietly, { delay: SECOND, flushOnUnmount: true });
  useInterval(saveQuietly, 10 * SECOND, { autoInvoke: true });
  useWindowEvent('online', saveQuietly);

  const mail = useAction(async () => {
    await save();
    await write(MailTalkNoteDocument, { talkId });
    notifications.show({ message: t('programme.notes.sent') });
  });

  return (
    <Panel title={t('programme.notes.title')} hint={t('programme.notes.hint')}>
      <Textarea
        aria-label={t('programme.notes.title')}
        autosize
        minRows={4}
        maxLength={TALK_NOTE_LENGTH}
        value={note}
        onChange={({ currentTarget: { value } }) => {
          setNote(value);
          keepDraft(talkId, value);
          setState('saving');
          saveSoon();
        }}
      />
      <Group justify="space-between" mt="xs">
        <Text component="output" size="sm" c="dimmed">
          {note !== '' && t(`programme.notes.${state}`)}
        </Text>
        <Button
          variant="default"
          leftSection={<Mail size={16} />}
          disabled={note.trim() === ''}
          loading={mail.busy}
          onClick={() => mail.run()}
        >
          {t('programme.notes.send')}
        </Button>
      </Group>
    </Panel>
  );
}
