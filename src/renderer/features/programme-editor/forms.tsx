import {
  Alert,
  Checkbox,
  ColorInput,
  Group,
  MultiSelect,
  NumberInput,
  Select,
  SimpleGrid,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { toProgramme, type Programme } from '#renderer/domain/programme.ts';
import { useSite } from '#renderer/domain/site.ts';
import {
  roomInput,
  speakerInput,
  talkInput,
  trackInput,
  type TalkInput,
} from '#shared/programme.ts';
import { toIso } from '#shared/time.ts';
import { clashesIn } from './clashes.ts';
import { EditDialog, type Editing } from './EditDialog.tsx';
import {
  type ProgrammeDeskQuery,
  SaveRoomDocument,
  SaveSpeakerDocument,
  SaveTalkDocument,
  SaveTrackDocument,
} from './operations.generated.ts';

export interface FormProps extends Editing {
  programme: Programme;
  links: ProgrammeDeskQuery['programmeLinks'];
}

const options = (items: { id: number; name: string }[]): { value: number; label: string }[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

export function RoomForm({ programme, links, ...editing }: FormProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const target = { editionId: useSite().editionId, id: editing.id };
  const {
    name = '',
    position = 0,
    checkpointId = null,
  } = programme.rooms.find(({ id }) => id === editing.id) ?? {};
  return (
    <EditDialog
      {...editing}
      part="rooms"
      schema={roomInput}
      initialValues={{ name, position, checkpointId }}
      save={(edit) => write(SaveRoomDocument, { ...target, ...edit })}
    >
      {({ getInputProps }) => (
        <>
          <TextInput data-autofocus label={t('field.name')} {...getInputProps('name')} />
          <Select
            clearable
            label={t('field.checkpointId')}
            description={t('programme.editor.rooms.checkpointHint')}
            data={options(links.checkpoints)}
            {...getInputProps('checkpointId')}
          />
          <NumberInput
            hideControls
            allowDecimal={false}
            allowNegative={false}
            label={t('field.position')}
            description={t('programme.editor.rooms.positionHint')}
            {...getInputProps('position')}
          />
        </>
      )}
    </EditDialog>
  );
}

export function TrackForm({ programme, ...editing }: FormProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const target = { editionId: useSite().editionId, id: editing.id };
  const track = programme.tracks.find(({ id }) => id === editing.id);
  return (
    <EditDialog
      {...editing}
      part="tracks"
      schema={trackInput}
      initialValues={{ name: track?.name ?? '', colour: track?.colour ?? '' }}
      save={(edit) => write(SaveTrackDocument, { ...target, ...edit })}
    >
      {({ getInputProps }) => (
        <>
          <TextInput data-autofocus label={t('field.name')} {...getInputProps('name')} />
          <ColorInput
            withEyeDropper={false}
            label={t('field.colour')}
            {...getInputProps('colour')}
          />
        </>
      )}
    </EditDialog>
  );
}

export function SpeakerForm({ programme, links, ...editing }: FormProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const target = { editionId: useSite().editionId, id: editing.id };
  const speaker = programme.speakers.find(({ id }) => id === editing.id);
  const initialValues = {
    name: speaker?.name ?? '',
    headline: speaker?.headline ?? '',
    biography: speaker?.biography ?? '',
    email: links.accounts.find(({ id }) => id === editing.id)?.name ?? '',
  };
  return (
    <EditDialog
      {...editing}
      part="speakers"
      schema={speakerInput}
      initialValues={initialValues}
      save={(edit) => write(SaveSpeakerDocument, { ...target, ...edit })}
    >
      {({ getInputProps }) => (
        <>
          <TextInput data-autofocus label={t('field.name')} {...getInputProps('name')} />
          <TextInput label={t('field.headline')} {...getInputProps('headline')} />
          <Textarea
            autosize
            minRows={3}
            maxRows={10}
            label={t('field.biography')}
            {...getInputProps('biography')}
          />
          <TextInput
            type="email"
            label={t('field.email')}
            description={t('programme.editor.speakers.emailHint')}
            {...getInputProps('email')}
          />
        </>
      )}
    </EditDialog>
  );
}

const asInstant = (at: number | null): string | null => (at === null ? null : toIso(at));

export function TalkForm({ programme, ...editing }: FormProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { timezone } = useSite();
  const talk = programme.talks.find(({ id }) => id === editing.id);
  const initialValues: TalkInput = {
    title: talk?.title ?? '',
    description: talk?.description ?? '',
    roomId: talk?.roomId ?? null,
    trackId: talk?.trackId ?? null,
    language: talk?.language ?? '',
    startsAt: talk?.start ? talk.startsAt : null,
    endsAt: talk?.end ? talk.endsAt : null,
    speakerIds: talk?.speakerIds ?? [],
    streamUrl: talk?.streamUrl ?? '',
    isBreak: talk?.isBreak ?? false,
    cancelled: talk?.cancelled ?? false,
  };
  const toInput = ({
    startsAt,
    endsAt,
    ...values
  }: TalkInput): Omit<TalkInput, 'startsAt' | 'endsAt'> &
    Record<'start' | 'end', string | null> => ({
    ...values,
    start: asInstant(startsAt),
    end: asInstant(endsAt ?? startsAt),
  });

  function clashWarnings(values: TalkInput): ReactNode {
    const [draft] = toProgramme(
      { ...programme, talks: [{ ...toInput(values), id: 0 }] },
      timezone,
    ).talks;
    if (!draft) return null;
    const others = programme.talks.filter(
      (other) => other !== talk && other.endsAt > draft.startsAt && other.startsAt < draft.endsAt,
    );
    return clashesIn([...others, draft])
      .get(0)
      ?.map((clash, index) => (
        <Alert key={index} color="yellow" p="xs">
          {t('programme.editor.clash', { ...clash })}
        </Alert>
      ));
  }

  return (
    <EditDialog
      {...editing}
      part="talks"
      schema={talkInput}
      initialValues={initialValues}
      save={({ input, was }) =>
        write(SaveTalkDocument, { id: editing.id, input: toInput(input), was })
      }
    >
      {({ getInputProps, values }) => (
        <>
          <TextInput data-autofocus label={t('field.title')} {...getInputProps('title')} />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <EventTimeInput label={t('field.startsAt')} {...getInputProps('startsAt')} />
            <EventTimeInput label={t('field.endsAt')} {...getInputProps('endsAt')} />
            <Select
              clearable
              searchable
              label={t('programme.filter.room')}
              data={options(programme.rooms)}
              {...getInputProps('roomId')}
            />
            <Select
              clearable
              searchable
              label={t('programme.filter.track')}
              data={options(programme.tracks)}
              {...getInputProps('trackId')}
            />
          </SimpleGrid>
          <MultiSelect
            searchable
            limit={30}
            label={t('programme.speakers')}
            data={options(programme.speakers)}
            {...getInputProps('speakerIds')}
          />
          {clashWarnings(values)}
          <Textarea
            autosize
            minRows={3}
            maxRows={10}
            label={t('field.description')}
            {...getInputProps('description')}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput label={t('programme.filter.language')} {...getInputProps('language')} />
            <TextInput type="url" label={t('field.streamUrl')} {...getInputProps('streamUrl')} />
          </SimpleGrid>
          <Group>
            <Checkbox
              label={t('programme.editor.talks.isBreak')}
              {...getInputProps('isBreak', { type: 'checkbox' })}
            />
            <Checkbox
              label={t('programme.cancelled')}
              {...getInputProps('cancelled', { type: 'checkbox' })}
            />
          </Group>
        </>
      )}
    </EditDialog>
  );
}
