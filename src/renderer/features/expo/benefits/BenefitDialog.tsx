import { NumberInput, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { benefitSchema } from '#shared/leads.ts';
import { SaveBenefitDocument, type OfferedBenefitFragment } from './operations.generated.ts';

const FIRST_STOCK = 50;

interface Props {
  standId: number;
  /** None for a new one. */
  benefit?: OfferedBenefitFragment;
  onClose: () => void;
}

export function BenefitDialog({ standId, benefit, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const saved = {
    benefitTitle: benefit?.title ?? '',
    benefitDescription: benefit?.description ?? '',
    benefitStock: (benefit?.stock ?? FIRST_STOCK) as number | string,
    isOpen: benefit?.isOpen ?? true,
  };
  const form = useCheckedForm(saved, benefitSchema);
  async function save(): Promise<void> {
    const input = benefitSchema.parse(form.values);
    await write(SaveBenefitDocument, { ...form.edit(), standId, id: benefit?.id, input });
  }
  return (
    <FormDialog
      title={benefit?.title ?? t('leads.stock.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('field.benefitTitle')}
        {...form.getInputProps('benefitTitle')}
      />
      <Textarea
        rows={3}
        label={t('field.benefitDescription')}
        {...form.getInputProps('benefitDescription')}
      />
      <NumberInput
        label={t('field.benefitStock')}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        {...form.getInputProps('benefitStock')}
      />
      <Switch
        label={t('leads.stock.open')}
        description={t('leads.stock.openText')}
        {...form.getInputProps('isOpen', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
