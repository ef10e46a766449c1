import { Checkbox, Group, NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';
import { Text, TextInput } from '@mantine/core';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import type { CheckpointPlan } from '#renderer/domain/station-watch.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { CHECKPOINT_KINDS, checkpointInput, policiesFor } from '#shared/checkpoints.ts';
import { toEnum } from '#shared/enum-words.ts';
import { toIso } from '#shared/time.ts';
import { draftOf, inputOf, type Draft, type SavedCheckpoint } from './draft.ts';
import { SaveCheckpointDocument } from './operations.generated.ts';

interface Props {
  /** Null for a new one. */
  saved: SavedCheckpoint | null;
  ticketTypes: CheckpointPlan['ticketTypes'];
  onClose: () => void;
}

export function CheckpointForm({ saved, ticketTypes, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { timezone } = useSite();

  // A browser gives a half-typed time as an empty one, which would be saved as no limit at all.
  const [halfTyped, setHalfTyped] = useState<Record<string, string | undefined>>({});
  const form = useCheckedForm(draftOf(saved, timezone), checkpointInput, {
    toInput: (draft) => inputOf(draft, timezone),
    alsoCheck: () => halfTyped,
  });
  async function save(draft: Draft): Promise<void> {
    const { opensAt, closesAt, policy, ...settings } = inputOf(draft, timezone);
    const input = {
      ...settings,
      policy: toEnum(policy),
      opensAt: opensAt === null ? null : toIso(opensAt),
      closesAt: closesAt === null ? null : toIso(closesAt),
    };
    await write(SaveCheckpointDocument, { ...form.edit(), id: saved?.id, input });
  }

  function timeInput(field: 'opensAt' | 'closesAt'): ReactNode {
    function note({ currentTarget }: SyntheticEvent<HTMLInputElement>): void {
      const error = currentTarget.validity.badInput ? t('checkpoints.halfTyped') : undefined;
      setHalfTyped((last) => ({ ...last, [field]: error }));
    }
    return (
      <TextInput
        type="datetime-local"
        label={t(`field.${field}`)}
        {...form.getInputProps(field)}
        onKeyUp={note}
        onBlur={note}
      />
    );
  }

  const { kind, policy, everyType } = form.values;
  const isPickUp = kind === 'pick-up';
  form.watch('kind', ({ value }) => {
    if (!policiesFor(value).includes(policy)) form.setFieldValue('policy', 'once');
  });
  return (
    <FormDialog
      title={saved ? t('checkpoints.editOne', { name: saved.name }) : t('checkpoints.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={() => save(form.values)}
      onClose={onClose}
    >
      <TextInput label={t('field.name')} data-autofocus {...form.getInputProps('name')} />
      <NativeSelect
        label={t('checkpoints.kindLabel')}
        description={t(`checkpoints.kindHint.${kind}`)}
        data={CHECKPOINT_KINDS.map((value) => ({ value, label: t(`checkpoints.kind.${value}`) }))}
        {...form.getInputProps('kind')}
      />
      <NativeSelect
        label={t(isPickUp ? 'checkpoints.pickUpPolicy' : 'checkpoints.policyLabel')}
        description={!isPickUp && t(`checkpoints.policyHint.${policy}`)}
        data={policiesFor(kind).map((value) => ({
          value,
          label: t(`checkpoints.policy.${value}`),
        }))}
        {...form.getInputProps('policy')}
      />
      <Checkbox
        label={t('checkpoints.everyType')}
        description={ticketTypes.length === 0 && t('checkpoints.noTypes')}
        disabled={ticketTypes.length === 0}
        {...form.getInputProps('everyType', { type: 'checkbox' })}
      />
      {!everyType && (
        <Checkbox.Group label={t('field.ticketTypeIds')} {...form.getInputProps('ticketTypeIds')}>
          <Group my="xs">
            {ticketTypes.map(({ id, name }) => (
              <Checkbox key={id} value={String(id)} label={name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <div>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {timeInput('opensAt')}
          {timeInput('closesAt')}
        </SimpleGrid>
        <Text size="xs" c="dimmed" mt={4}>
          {t('checkpoints.windowHint', { zone: timezone.replaceAll('_', ' ') })}
        </Text>
      </div>
      <NumberInput
        label={t(isPickUp ? 'checkpoints.stock' : 'field.capacity')}
        description={t(isPickUp ? 'checkpoints.stockHint' : 'checkpoints.capacityHint')}
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('capacity')}
      />
    </FormDialog>
  );
}
