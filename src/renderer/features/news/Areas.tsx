import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import { DeleteNewsAreaDocument, NewsAreasDocument } from '#shared/generated/graphql.ts';
import { SaveNewsAreaDocument } from '#shared/generated/graphql.ts';
import type { AnnouncementKind } from '#shared/news.ts';
import { changedHere, useRefetchOnChange } from './changes.ts';

interface Area {
  id: number;
  name: string;
}

/** Pushes have none. */
export function useAreas(kind: AnnouncementKind): Area[] {
  const { editionId } = useSite();
  const skip = kind === 'push';
  const { data, refetch } = useQuery(NewsAreasDocument, {
    variables: { editionId },
    fetchPolicy: 'cache-and-network',
    skip,
  });
  useRefetchOnChange(async () => skip || refetch());
  return skip ? [] : (data?.newsAreas ?? []);
}

/** With no area, it adds one. */
function AreaRow({ area }: { area?: Area }): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [name, setName] = useState(area?.name ?? '');
  const save = useAction(async () => {
    await mutate(client, SaveNewsAreaDocument, { editionId, id: area?.id, name });
    if (!area) setName('');
    changedHere.next();
  }, 'in-place');
  const remove = (id: number): Promise<void> =>
    mutate(client, DeleteNewsAreaDocument, { editionId, id }).then(() => changedHere.next());
  const label = area
    ? t('news.admin.areas.nameOf', { name: area.name })
    : t('news.admin.areas.new');

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        save.run();
      }}
    >
      <Group gap="xs" wrap="nowrap" mb={save.error ? 'xs' : 0}>
        <TextInput
          flex={1}
          aria-label={label}
          placeholder={label}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {area?.name === name.trim() ? (
          <ConfirmButton
            destructive
            label={t('news.admin.delete')}
            question={t('news.admin.deleteQuestion', { title: area.name })}
            text={t('news.admin.areas.deleteText')}
            onConfirm={() => remove(area.id)}
          />
        ) : (
          <Button type="submit" loading={save.busy}>
            {t(area ? 'news.admin.areas.rename' : 'news.admin.areas.add')}
          </Button>
        )}
      </Group>
      <ErrorAlert error={save.error} />
    </form>
  );
}

export function AreasButton({ areas }: { areas: Area[] }): ReactNode {
  const { t } = useTranslation();
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" onClick={open}>
        {t('news.admin.areas.title')}
      </Button>
      <Modal
        opened={opened}
        onClose={close}
        title={t('news.admin.areas.title')}
        closeButtonProps={{ 'aria-label': t('news.admin.close') }}
      >
        <Stack gap="xs">
          <Text size="sm" c="dimmed">
            {t('news.admin.areas.text')}
          </Text>
          {areas.map((area) => (
            <AreaRow key={area.id} area={area} />
          ))}
          <AreaRow />
        </Stack>
      </Modal>
    </>
  );
}
