import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { StandLeadFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { leadRemarksSchema } from '#shared/leads.ts';
import { DeleteLeadDocument, SaveLeadDocument } from './operations.generated.ts';
import { RemarkFields } from './RemarkFields.tsx';

interface Props {
  standId: number;
  lead: StandLeadFragment;
  /** Null once it is deleted. */
  onChange: (lead: StandLeadFragment | null) => void;
  onClose: () => void;
}

export function LeadDialog({ standId, lead, onChange, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const named = { editionId: useSite().editionId, standId, id: lead.id };
  const name = lead.name || t('app.unnamed');
  const saved = { leadRating: lead.rating ?? null, leadNote: lead.note };
  const form = useCheckedForm(saved, leadRemarksSchema);
  async function save(): Promise<void> {
    const { input, was } = form.edit();
    const { saveLead } = await write(SaveLeadDocument, { ...named, ...input, was });
    onChange(saveLead);
  }
  async function remove(): Promise<void> {
    await write(DeleteLeadDocument, named);
    onChange(null);
    onClose();
  }
  return (
    <FormDialog
      title={name}
      verb={t('app.save')}
      size="md"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <RemarkFields initial={saved} onChange={form.setValues} />
      <Group>
        <ConfirmButton
          size="xs"
          destructive
          label={t('leads.delete')}
          question={t('leads.list.deleteQuestion', { name })}
          text={t('leads.list.deleteText')}
          onConfirm={remove}
        />
      </Group>
    </FormDialog>
  );
}
