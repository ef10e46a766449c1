import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { refreshSite } from '#renderer/domain/site-control.ts';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { CreateEditionDocument } from '#shared/generated/graphql.ts';
import { newEditionInput } from '#shared/office.ts';
import type { EditionDraft, SiteEvent } from './drafts.ts';

type Bind = (name: 'name' | 'startsOn' | 'endsOn') => ReturnType<EditionDraft['text']>;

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
  const draft = useDraft(
    { ...blank, containerId: event?.id, copyFrom: event?.currentEditionId ?? null },
    newEditionInput,
  );
  const sources = events.flatMap(({ editions }) => editions);
  return (
    <DraftDialog
      title={t(event ? 'office.editions.add' : 'office.editions.addEvent')}
      verb={t('office.create')}
      draft={draft}
      onSave={() => write(CreateEditionDocument, { input: draft.values }).then(refreshSite)}
      onClose={onClose}
    >
      {!event && <TextInput label={t('field.eventName')} {...draft.text('eventName')} />}
      <NameAndDays text={draft.text} />
      <NativeSelect
        label={t('office.editions.copy')}
        description={t('office.editions.copyHint')}
        value={String(draft.values.copyFrom ?? '')}
        data={[
          { value: '', label: t('office.editions.noCopy') },
          ...sources.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
        onChange={({ currentTarget }) =>
          draft.set({ copyFrom: Number(currentTarget.value) || null })
        }
      />
    </DraftDialog>
  );
}
