import { ActionIcon, Anchor, Blockquote, Button, Group, Menu, Paper, Stack } from '@mantine/core';
import { Text } from '@mantine/core';
import { Ban, Download, EllipsisVertical, Flag, Mail, Pencil, Trash2, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { HeldContactFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { ReportPerson } from '#renderer/domain/ReportPerson.tsx';
import { BlockPerson } from '#renderer/domain/SafetyMenu.tsx';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { noteSchema } from '#shared/contacts.ts';
import { personPath } from '#shared/people.ts';
import { NoteField } from './NoteField.tsx';
import { DeleteContactDocument, SaveContactNoteDocument } from './operations.generated.ts';
import { useVcards } from './use-vcards.ts';

interface Props {
  contact: HeldContactFragment;
  /** For a card that is not in a list. Null once it is deleted. */
  onChange?: (contact: HeldContactFragment | null) => void;
}

function NoteDialog({ contact, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ contactNote: contact.note }, noteSchema);
  async function save(): Promise<void> {
    const [id, note] = [contact.id, form.values.contactNote.trim()];
    await write(SaveContactNoteDocument, { id, note, was: form.edit().was });
    onChange?.({ ...contact, note });
  }
  return (
    <FormDialog
      title={contact.name || t('app.unnamed')}
      verb={t('app.save')}
      size="md"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <NoteField
        initial={contact.note}
        onChange={(contactNote) => form.setValues({ contactNote })}
      />
    </FormDialog>
  );
}

export function ContactCard({ contact, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const { id, accountId, email, message, note, profile } = contact;
  const name = contact.name || t('app.unnamed');
  const [dialog, setDialog] = useState<'note' | 'delete' | 'block' | 'report' | null>(null);
  const close = (): void => setDialog(null);
  const vcard = useVcards(id, name);
  async function remove(): Promise<void> {
    await write(DeleteContactDocument, { id });
    onChange?.(null);
  }

  return (
    <Paper component="article" aria-label={name} withBorder p="md" miw={0}>
      <Stack gap="xs" h="100%" style={{ overflowWrap: 'anywhere' }}>
        <Group wrap="nowrap" gap="xs">
          <PersonLine person={{ ...contact, avatar: profile?.avatar ?? null }} />
          <Menu position="bottom-end">
            <Menu.Target>
              <ActionIcon
                variant="subtle"
                color="gray"
                size="lg"
                aria-label={t('people.more', { name })}
              >
                <EllipsisVertical size={18} />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              {profile && (
                <Menu.Item
                  component={Link}
                  to={personPath(profile.id)}
                  leftSection={<User size={16} />}
                >
                  {t('people.contacts.profile')}
                </Menu.Item>
              )}
              <Menu.Item leftSection={<Download size={16} />} onClick={() => vcard.run()}>
                {t('people.contacts.vcard')}
              </Menu.Item>
              {accountId && (
                <Menu.Item leftSection={<Ban size={16} />} onClick={() => setDialog('block')}>
                  {t('people.block.do')}
                </Menu.Item>
              )}
              {accountId && (
                <Menu.Item leftSection={<Flag size={16} />} onClick={() => setDialog('report')}>
                  {t('people.report.open')}
                </Menu.Item>
              )}
              <Menu.Item leftSection={<Trash2 size={16} />} onClick={() => setDialog('delete')}>
                {t('people.contacts.delete')}
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </Group>
        <Group gap={8} wrap="nowrap">
          <Mail size={16} aria-hidden style={{ flex: 'none' }} />
          {email ? (
            <Anchor size="sm" href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
              {email}
            </Anchor>
          ) : (
            <Text size="sm" c="dimmed">
              {t('people.contacts.noEmail')}
            </Text>
          )}
        </Group>
        {message && (
          <Blockquote p="xs" color="gray" fz="sm" style={{ whiteSpace: 'pre-line' }}>
            {message}
          </Blockquote>
        )}
        {note && (
          <Text size="sm" fs="italic">
            {note}
          </Text>
        )}
        <Group justify="space-between" mt="auto">
          <Text size="xs" c="dimmed">
            {t('people.contacts.met', { time: timeOf(contact.at) })}
          </Text>
          <Button
            variant="subtle"
            size="xs"
            leftSection={<Pencil size={14} />}
            onClick={() => setDialog('note')}
          >
            {t(note ? 'people.contacts.editNote' : 'people.contacts.addNote')}
          </Button>
        </Group>
      </Stack>
      {dialog === 'note' && <NoteDialog contact={contact} onChange={onChange} onClose={close} />}
      {dialog === 'block' && accountId && (
        <BlockPerson person={{ id: accountId, name }} onClose={close} />
      )}
      {dialog === 'report' && accountId && (
        <ReportPerson accountId={accountId} quote={message} onClose={close} />
      )}
      {dialog === 'delete' && (
        <FormDialog
          destructive
          title={t('people.contacts.deleteQuestion', { name })}
          verb={t('people.contacts.delete')}
          onSubmit={remove}
          onClose={close}
        >
          <Text>{t('people.contacts.deleteText')}</Text>
        </FormDialog>
      )}
    </Paper>
  );
}
