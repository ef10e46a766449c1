import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { refreshSite } from '#renderer/domain/site-control.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { newEditionInput } from '#shared/office.ts';
import type { SiteEvent } from './drafts.ts';
import { CreateEditionDocument } from './operations.generated.ts';

type Bind = (name: 'name' | 'startsOn' | 'endsOn') => GetInputPropsReturnType;

export function NameAndDays({ text }: { text: Bind }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextInput label={t('office.editions.name')} {...text('name')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput type="date" label={t('field.startsOn')} {...text('startsOn')} />
        <TextInput type="date" label={t('field.endsOn')} {...text('endsOn')} />
      </SimpleGrid>
    </>
  );
}

interface Props {
  /** With none, the edition is the first of a new event. */
  event?: SiteEvent;
  events: SiteEvent[];
  onClose: () => void;
}

export function NewEdition({ event, events, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const blank = { name: '', eventName: '', startsOn: '', endsOn: '' };
  const form = useCheckedForm(
    { ...blank, containerId: event?.id, copyFrom: event?.currentEditionId ?? null },
    newEditionInput,
  );
  const sources = events.flatMap(({ editions }) => editions);
  return (
    <FormDialog
      title={t(event ? 'office.editions.add' : 'office.editions.addEvent')}
      verb={t('office.create')}
      form={form}
      onSubmit={() => write(CreateEditionDocument, { input: form.values }).then(refreshSite)}
      onClose={onClose}
    >
      {!event && <TextInput label={t('field.eventName')} {...form.getInputProps('eventName')} />}
      <NameAndDays text={form.getInputProps} />
      <NativeSelect
        label={t('office.editions.copy')}
        description={t('office.editions.copyHint')}
        value={String(form.values.copyFrom ?? '')}
        data={[
          { value: '', label: t('office.editions.noCopy') },
          ...sources.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
        onChange={({ currentTarget }) =>
          form.setValues({ copyFrom: Number(currentTarget.value) || null })
        }
      />
    </FormDialog>
  );
}
