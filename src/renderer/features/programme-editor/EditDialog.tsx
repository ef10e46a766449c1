import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import type { Was } from '#shared/edits.ts';
import type { ProgrammePart } from '#shared/programme.ts';
import { RemoveFromProgrammeDocument } from './operations.generated.ts';

export interface Editing {
  /** Undefined for a new one. */
  id: number | undefined;
  onClose: () => void;
}

interface Props<Values> extends Editing {
  part: ProgrammePart;
  schema: z.ZodType;
  initialValues: Values;
  save: (edit: { input: Values; was: Was }) => Promise<unknown>;
  children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** The form of a room, a track, a speaker or a talk. */
export function EditDialog<Values extends Record<string, unknown>>(
  props: Props<Values>,
): ReactNode {
  const { part, id, schema, initialValues, save, onClose, children } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(initialValues, schema);

  return (
    <FormDialog
      title={t(`programme.editor.${part}.${id ? 'edit' : 'add'}`)}
      verb={t('app.save')}
      form={form}
      onSubmit={() => save(form.edit())}
      onClose={onClose}
    >
      {children(form)}
      {id && (
        <div>
          <ConfirmButton
            destructive
            size="xs"
            label={t('programme.remove')}
            question={t('programme.editor.removeQuestion')}
            text={t(`programme.editor.${part}.removeText`)}
            onConfirm={() => write(RemoveFromProgrammeDocument, { part, id }).then(onClose)}
          />
        </div>
      )}
    </FormDialog>
  );
}
