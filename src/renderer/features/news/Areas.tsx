import { Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { AnnouncementKind } from '#shared/news.ts';
import { useNewsChanges } from './changes.ts';
import {
  DeleteNewsAreaDocument,
  NewsAreasDocument,
  SaveNewsAreaDocument,
} from './operations.generated.ts';

interface Area {
  id: number;
  name: string;
}

/** Pushes have none. */
export function useAreas(kind: AnnouncementKind): Area[] {
  const live = useNewsChanges();
  return useRead(NewsAreasDocument, kind === 'push' ? null : {}, { live }).data?.newsAreas ?? [];
}

/** With no area, it adds one. */
function AreaRow({ area }: { area?: Area }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [name, setName] = useState(area?.name ?? '');
  const save = useAction(async () => {
    await write(SaveNewsAreaDocument, { id: area?.id, name });
    if (!area) setName('');
  }, 'in-place');
  const remove = (id: number): Promise<unknown> => write(DeleteNewsAreaDocument, { id });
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
