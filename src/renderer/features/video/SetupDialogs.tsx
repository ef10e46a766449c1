import { useApolloClient } from '@apollo/client/react';
import { Button, PasswordInput, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { videoRoomInput } from '#shared/video.ts';
import {
  SaveVideoRoomDocument,
  SaveVideoServersDocument,
  VideoServersDocument,
} from './operations.generated.ts';

export interface RoomDraft {
  id?: number;
  name: string;
  link: string;
}

interface Props {
  draft: RoomDraft;
  onClose: () => void;
}

export function RoomDialog({ draft, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(draft, videoRoomInput);
  const save = (room: RoomDraft): Promise<unknown> =>
    write(SaveVideoRoomDocument, { ...room, was: form.edit().was });
  return (
    <FormDialog
      title={draft.name || t('video.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={() => save(form.values)}
      onClose={onClose}
    >
      <TextInput label={t('field.name')} {...form.getInputProps('name')} />
      <TextInput
        type="url"
        label={t('video.link')}
        description={t('video.linkHint')}
        {...form.getInputProps('link')}
      />
    </FormDialog>
  );
}

export function ServersButton(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const write = useWrite();
  const { editionId } = useSite();
  const [draft, setDraft] = useState<{ servers: string; secret: string; username?: string }>();
  const open = useAction(async () => {
    const { videoServers } = await ask(client, VideoServersDocument, { editionId });
    setDraft({ servers: videoServers.join('\n'), secret: '' });
  });
  async function save(text: string, secret: string): Promise<void> {
    const servers = text.split(/\s+/).filter(Boolean);
    await write(SaveVideoServersDocument, { servers, secret, username: draft?.username });
    setDraft(undefined);
  }
  return (
    <>
      <Button variant="default" loading={open.busy} onClick={() => open.run()}>
        {t('video.servers.title')}
      </Button>
      {draft && (
        <FormDialog
          title={t('video.servers.title')}
          verb={t('app.save')}
          onSubmit={() => save(draft.servers, draft.secret)}
          onClose={() => setDraft(undefined)}
        >
          <Text size="sm">{t('video.servers.text')}</Text>
          <Textarea
            label={t('field.servers')}
            description={t('video.servers.hint')}
            rows={4}
            value={draft.servers}
            onChange={({ target }) => setDraft({ ...draft, servers: target.value })}
          />
          <TextInput
            label={t('video.servers.username')}
            description={t('video.servers.usernameHint')}
            autoComplete="off"
            value={draft.username ?? ''}
            onChange={({ target }) => setDraft({ ...draft, username: target.value })}
          />
          <PasswordInput
            label={t('field.secret')}
            description={t('video.servers.secretHint')}
            autoComplete="off"
            value={draft.secret}
            onChange={({ target }) => setDraft({ ...draft, secret: target.value })}
          />
        </FormDialog>
      )}
    </>
  );
}
