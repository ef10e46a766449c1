import { NumberInput, Switch, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { SaveBenefitDocument, type OfferedBenefitFragment } from '#shared/generated/graphql.ts';
import { benefitSchema } from '#shared/leads.ts';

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
  const draft = useDraft(saved, benefitSchema);
  async function save(): Promise<void> {
    const input = benefitSchema.parse(draft.values);
    await write(SaveBenefitDocument, { standId, id: benefit?.id, input });
  }
  return (
    <DraftDialog
      title={benefit?.title ?? t('leads.stock.add')}
      verb={t('app.save')}
      draft={draft}
      onSave={save}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('field.benefitTitle')} {...draft.text('benefitTitle')} />
      <Textarea
        rows={3}
        label={t('field.benefitDescription')}
        {...draft.text('benefitDescription')}
      />
      <NumberInput
        label={t('field.benefitStock')}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        value={draft.values.benefitStock}
        error={draft.errors.benefitStock}
        onChange={(benefitStock) => draft.set({ benefitStock })}
      />
      <Switch
        label={t('leads.stock.open')}
        description={t('leads.stock.openText')}
        {...draft.flag('isOpen')}
      />
    </DraftDialog>
  );
}
