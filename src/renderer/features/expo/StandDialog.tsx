import { MultiSelect, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { EXPO_LIMITS, standInput } from '#shared/expo.ts';
import {
  SaveStandDocument,
  type ExpoSetupQuery,
  type ListedStandFragment,
} from '#shared/generated/graphql.ts';
import { choicesOf, type Named } from './choices.ts';

interface Props extends ExpoSetupQuery {
  /** Left out for a new one. */
  stand?: ListedStandFragment;
  onClose: () => void;
}

const NEW_STAND = { name: '', booth: '', categoryId: null, tierId: null };
const NEW_TERMS = { passQuota: 0, passTypeId: null, talkIds: [] as number[] };

export function StandDialog({
  stand,
  expoDirectory: lists,
  expoSetup: setup,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { name, booth, categoryId, tierId } = stand ?? NEW_STAND;
  const { passQuota, passTypeId, talkIds } =
    setup.terms.find(({ standId }) => standId === stand?.id) ?? NEW_TERMS;
  const expoId = stand?.expoId ?? lists.expos[0]?.id ?? 0;
  const managerEmail = null as string | null;
  const draft = useDraft(
    { name, booth, expoId, categoryId, tierId, passQuota, passTypeId, talkIds, managerEmail },
    standInput,
  );
  const { values, errors } = draft;
  const choice = (
    key: 'expoId' | 'categoryId' | 'tierId' | 'passTypeId',
    label: string,
    list: Named[],
  ): ReactNode => (
    <NativeSelect
      label={label}
      value={values[key] ?? ''}
      data={[
        ...(key === 'expoId' ? [] : [{ value: '', label: t('expo.admin.noChoice') }]),
        ...choicesOf(list),
      ]}
      onChange={({ currentTarget }) => draft.set({ [key]: Number(currentTarget.value) || null })}
    />
  );

  return (
    <DraftDialog
      title={stand?.name ?? t('expo.admin.add')}
      verb={t('app.save')}
      draft={draft}
      onClose={onClose}
      onSave={() => write(SaveStandDocument, { standId: stand?.id, input: values })}
    >
      <TextInput
        data-autofocus
        withAsterisk
        label={t('expo.column.name')}
        {...draft.text('name')}
      />
      <SimpleGrid cols={2}>
        {choice('expoId', t('expo.column.expo'), lists.expos)}
        <TextInput label={t('expo.column.booth')} {...draft.text('booth')} />
        {choice('categoryId', t('expo.column.category'), lists.categories)}
        {choice('tierId', t('expo.column.tier'), lists.tiers)}
        <NumberInput
          hideControls
          allowDecimal={false}
          allowNegative={false}
          label={t('expo.column.passes')}
          defaultValue={passQuota}
          error={errors.passQuota}
          onChange={(typed) => draft.set({ passQuota: Number(typed) })}
        />
        {choice('passTypeId', t('expo.column.passType'), setup.ticketTypes)}
      </SimpleGrid>
      <TextInput
        type="email"
        label={t('expo.admin.addManager')}
        description={t('expo.admin.managerHint')}
        value={values.managerEmail ?? ''}
        error={errors.managerEmail}
        onChange={({ currentTarget }) => draft.set({ managerEmail: currentTarget.value || null })}
      />
      {setup.talks.length > 0 && (
        <MultiSelect
          searchable
          limit={50}
          maxValues={EXPO_LIMITS.talks}
          label={t('expo.stand.talks')}
          data={choicesOf(setup.talks)}
          value={values.talkIds.map(String)}
          onChange={(ids) => draft.set({ talkIds: ids.map(Number) })}
        />
      )}
    </DraftDialog>
  );
}
