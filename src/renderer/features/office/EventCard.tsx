import {
  Avatar,
  Badge,
  Button,
  Divider,
  Group,
  Paper,
  Text,
  TextInput,
  Title,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Landmark, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDays } from '#renderer/domain/edition-days.ts';
import { useHost } from '#renderer/domain/host.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PictureField } from '#renderer/domain/PictureField.tsx';
import { refreshSite } from '#renderer/domain/site-control.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { containerInput } from '#shared/office.ts';
import type { SiteEvent } from './drafts.ts';
import { SaveContainerDocument, type ContainerChanges } from './operations.generated.ts';
import { DeleteButton } from './DeleteButton.tsx';

type Save = (input: ContainerChanges) => Promise<unknown>;

function EventDialog(props: { event: SiteEvent; save: Save; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { name, icon } = props.event;
  const form = useCheckedForm({ name, icon: icon ?? '' }, containerInput, { checksChanges: true });
  return (
    <FormDialog
      title={t('office.row.edit', { name })}
      verb={t('app.save')}
      form={form}
      onSubmit={() => props.save(form.changes())}
      onClose={props.onClose}
    >
      <TextInput label={t('field.eventName')} {...form.getInputProps('name')} />
      <PictureField label={t('field.icon')} shape="icon" {...form.getInputProps('icon')} />
    </FormDialog>
  );
}

interface Props {
  event: SiteEvent;
  runsSite: boolean;
  ownsHub: boolean;
  onAdd: () => void;
}

export function EventCard({ event, runsSite, ownsHub, onAdd }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const { app } = useHost();
  const { editionId } = useSite();
  const [editing, editor] = useDisclosure();
  const save: Save = (input) =>
    write(SaveContainerDocument, { id: event.id, input }).then(refreshSite);

  return (
    <Paper
      component="section"
      aria-label={event.name}
      withBorder
      p="md"
      style={{ overflowWrap: 'anywhere' }}
    >
      <Group gap="sm">
        <Avatar src={event.icon} alt="" radius="md" color="brand" aria-hidden>
          <Landmark size={20} />
        </Avatar>
        <Title order={2} size="h4" flex="1 1 200px">
          {event.name}
        </Title>
        {runsSite && (
          <Group gap="xs">
            <Button variant="default" onClick={editor.open}>
              {t('office.editions.editEvent')}
            </Button>
            <Button leftSection={<Plus size={16} />} onClick={onAdd}>
              {t('office.editions.add')}
            </Button>
          </Group>
        )}
      </Group>
      {event.editions.map(({ id, name, isAdmin, ...days }) => (
        <div key={id}>
          <Divider my="sm" />
          <Group gap="xs" justify="space-between">
            <div>
              <Group gap={6}>
                <Text fw={650}>{name}</Text>
                {id === event.currentEditionId && <Badge>{t('site.editions.current')}</Badge>}
                {id === editionId && <Badge variant="default">{t('site.editions.open')}</Badge>}
              </Group>
              <Text size="sm" c="dimmed">
                {formatDays(days, i18n.language) ?? t('office.editions.noDays')}
              </Text>
            </div>
            <Group gap="xs">
              {runsSite && id !== event.currentEditionId && (
                <ConfirmButton
                  size="xs"
                  label={t('office.editions.makeCurrent')}
                  question={t('office.editions.currentQuestion', { name })}
                  text={t('office.editions.currentText')}
                  onConfirm={() => save({ currentEditionId: id })}
                />
              )}
              {isAdmin && !app && id !== editionId && (
                <Button
                  size="xs"
                  variant="default"
                  component={Link}
                  to={`/e/${event.id}/${id}/admin/editions`}
                >
                  {t('office.editions.open')}
                </Button>
              )}
              {ownsHub && id !== editionId && (
                <DeleteButton what="edition" id={id} name={name} onDeleted={refreshSite} />
              )}
              {isAdmin && (
                <Button
                  size="xs"
                  variant="light"
                  component={Link}
                  to={`/admin/editions?edition=${id}`}
                >
                  {t('office.editions.settings')}
                </Button>
              )}
            </Group>
          </Group>
        </div>
      ))}
      {editing && <EventDialog event={event} save={save} onClose={editor.close} />}
    </Paper>
  );
}
