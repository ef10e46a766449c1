import { useApolloClient } from '@apollo/client/react';
import { Button, PasswordInput, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import * as api from '#shared/generated/graphql.ts';
import { videoRoomInput } from '#shared/video.ts';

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
  const form = useForm({ initialValues: draft, validate: useValidator(videoRoomInput) });
  const save = useAction(
    (room: RoomDraft) => write(api.SaveVideoRoomDocument, { ...room }).then(onClose),
    'in-place',
  );
  return (
    <ActionDialog
      title={draft.name || t('video.add')}
      verb={t('app.save')}
      action={save}
      onSubmit={() => form.onSubmit((room) => save.run(room))()}
      onClose={onClose}
    >
      <TextInput label={t('field.name')} {...form.getInputProps('name')} />
      <TextInput
        type="url"
        label={t('video.link')}
        description={t('video.linkHint')}
        {...form.getInputProps('link')}
      />
    </ActionDialog>
  );
}

export function ServersButton(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const write = useWrite();
  const { editionId } = useSite();
  const [draft, setDraft] = useState<{ servers: string; secret: string }>();
  const open = useAction(async () => {
    const { videoServers } = await ask(client, api.VideoServersDocument, { editionId });
    setDraft({ servers: videoServers.join('\n'), secret: '' });
  });
  const save = useAction(async (text: string, secret: string) => {
    const servers = text.split(/\s+/).filter(Boolean);
    await write(api.SaveVideoServersDocument, { servers, secret });
    setDraft(undefined);
  }, 'in-place');
  return (
    <>
      <Button variant="default" loading={open.busy} onClick={() => open.run()}>
        {t('video.servers.title')}
      </Button>
      {draft && (
        <ActionDialog
          title={t('video.servers.title')}
          verb={t('app.save')}
          action={save}
          onSubmit={() => save.run(draft.servers, draft.secret)}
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
          <PasswordInput
            label={t('field.secret')}
            description={t('video.servers.secretHint')}
            autoComplete="off"
            value={draft.secret}
            onChange={({ target }) => setDraft({ ...draft, secret: target.value })}
          />
        </ActionDialog>
      )}
    </>
  );
}
