import { Checkbox, Group, NumberInput, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { Talk } from '#renderer/domain/programme.ts';
import { WithProgramme } from '#renderer/domain/WithProgramme.tsx';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { SECOND } from '#shared/time.ts';
import { workshopInput } from '#shared/workshops.ts';
import { BookingList, type List } from './BookingList.tsx';
import {
  RemoveWorkshopDocument,
  SetWorkshopDocument,
  WorkshopListDocument,
} from './operations.generated.ts';

type Typed = number | string;

function Setup({ talk, list: { setup, ticketTypes } }: { talk: Talk; list: List }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const talkId = talk.id;
  const saved: { places: Typed; releaseMinutes: Typed; ticketTypeIds: string[] } = {
    places: setup?.places ?? '',
    releaseMinutes: setup?.releaseMinutes ?? '',
    ticketTypeIds: setup?.ticketTypeIds?.map(String) ?? [],
  };
  const form = useCheckedForm(saved, workshopInput, {
    toInput: ({ places, releaseMinutes, ticketTypeIds: ids }) => ({
      places: Number(places),
      releaseMinutes: releaseMinutes === '' ? null : Number(releaseMinutes),
      ticketTypeIds: ids.length > 0 ? ids.map(Number) : null,
    }),
  });
  async function save(): Promise<void> {
    await write(SetWorkshopDocument, { talkId, ...form.edit() });
    notifications.show({ message: t('workshops.office.saved') });
  }
  const door = talk.room?.checkpointId ? 'door' : 'noDoor';
  const whole = { allowDecimal: false, allowNegative: false, hideControls: true, maw: 360 };
  return (
    <Panel
      title={t('workshops.office.setup')}
      hint={t(`workshops.office.${setup ? door : 'open'}`)}
    >
      <Form verb={t('app.save')} form={form} onSubmit={save}>
        <NumberInput label={t('field.places')} {...whole} {...form.getInputProps('places')} />
        {ticketTypes.length > 0 && (
          <Checkbox.Group
            label={t('workshops.office.types')}
            description={t('workshops.office.typesHint')}
            {...form.getInputProps('ticketTypeIds')}
          >
            <Group mt="xs">
              {ticketTypes.map(({ id, name }) => (
                <Checkbox key={id} value={String(id)} label={name} />
              ))}
            </Group>
          </Checkbox.Group>
        )}
        <NumberInput
          label={t('field.releaseMinutes')}
          description={t('workshops.office.releaseHint')}
          {...whole}
          {...form.getInputProps('releaseMinutes')}
        />
      </Form>
      {setup && (
        <ConfirmButton
          destructive
          mt="md"
          label={t('workshops.office.end')}
          question={`${t('workshops.office.end')}?`}
          text={t('workshops.office.endText')}
          onConfirm={() => write(RemoveWorkshopDocument, { talkId })}
        />
      )}
    </Panel>
  );
}

export default function BookingsPage(): ReactNode {
  const { t } = useTranslation();
  const talkId = rowId.catch(0).parse(Number(useParams().speech_id));
  const { data, ...read } = useRead(WorkshopListDocument, { talkId }, { poll: 10 * SECOND });
  if (!data) return <Waiting {...read} />;
  const list = data.workshopList;
  return (
    <WithProgramme>
      {({ talks }) => {
        const talk = talks.find(({ id }) => id === talkId);
        return (
          <Page
            title={talk?.title || t('programme.untitled')}
            text={t('workshops.office.text')}
            width={820}
            back={<BackLink to="/admin/programme" label={t('programme.editor.title')} />}
          >
            <Stack>
              {list.setup && (
                <BookingList talkId={talkId} places={list.setup.places} people={list.people} />
              )}
              {talk ? (
                <Setup talk={talk} list={list} />
              ) : (
                <Text>{t('error.not_in_programme')}</Text>
              )}
            </Stack>
          </Page>
        );
      }}
    </WithProgramme>
  );
}
