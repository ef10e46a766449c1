import { MultiSelect, NativeSelect, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { EXPO_LIMITS, standInput } from '#shared/expo.ts';
import { choicesOf, type Named } from './choices.ts';
import {
  SaveStandDocument,
  type ExpoSetupQuery,
  type ListedStandFragment,
} from './stands.generated.ts';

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
  const form = useCheckedForm(
    { name, booth, expoId, categoryId, tierId, passQuota, passTypeId, talkIds, managerEmail },
    standInput,
  );
  const { values, errors } = form;
  const choice = (
    key: 'expoId' | 'categoryId' | 'tierId' | 'passTypeId',
    label: string,
    list: Named[],
  ): ReactNode => (
    <NativeSelect
      label={label}
      description={
        key === 'expoId' && values.expoId !== expoId && stand && t('expo.admin.votesMove')
      }
      value={values[key] ?? ''}
      data={[
        ...(key === 'expoId' ? [] : [{ value: '', label: t('expo.admin.noChoice') }]),
        ...choicesOf(list),
      ]}
      onChange={({ currentTarget }) =>
        form.setValues({ [key]: Number(currentTarget.value) || null })
      }
    />
  );

  return (
    <FormDialog
      title={stand?.name ?? t('expo.admin.add')}
      verb={t('app.save')}
      form={form}
      onClose={onClose}
      onSubmit={() => write(SaveStandDocument, { standId: stand?.id, ...form.edit() })}
    >
      <TextInput
        data-autofocus
        withAsterisk
        label={t('expo.column.name')}
        {...form.getInputProps('name')}
      />
      <SimpleGrid cols={2}>
        {choice('expoId', t('expo.column.expo'), lists.expos)}
        <TextInput label={t('expo.column.booth')} {...form.getInputProps('booth')} />
        {choice('categoryId', t('expo.column.category'), lists.categories)}
        {choice('tierId', t('expo.column.tier'), lists.tiers)}
        <NumberInput
          hideControls
          allowDecimal={false}
          allowNegative={false}
          label={t('expo.column.passes')}
          defaultValue={passQuota}
          error={errors.passQuota}
          onChange={(typed) => form.setValues({ passQuota: Number(typed) })}
        />
        {choice('passTypeId', t('expo.column.passType'), setup.ticketTypes)}
      </SimpleGrid>
      <TextInput
        type="email"
        label={t('expo.admin.addManager')}
        description={t('expo.admin.managerHint')}
        value={values.managerEmail ?? ''}
        error={errors.managerEmail}
        onChange={({ currentTarget }) =>
          form.setValues({ managerEmail: currentTarget.value || null })
        }
      />
      {setup.talks.length > 0 && (
        <MultiSelect
          searchable
          limit={50}
          maxValues={EXPO_LIMITS.talks}
          label={t('expo.stand.talks')}
          data={choicesOf(setup.talks)}
          value={values.talkIds.map(String)}
          onChange={(ids) => form.setValues({ talkIds: ids.map(Number) })}
        />
      )}
    </FormDialog>
  );
}
