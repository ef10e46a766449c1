import { useForm, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { RemoveFromProgrammeDocument, type ProgrammePart } from '#shared/generated/graphql.ts';

export interface Editing {
  /** Undefined for a new one. */
  id: number | undefined;
  onClose: () => void;
}

interface Props<Values> extends Editing {
  part: ProgrammePart;
  schema: z.ZodType;
  initialValues: Values;
  save: (values: Values) => Promise<unknown>;
  children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** The form of a room, a track, a speaker or a talk. */
export function EditDialog<Values extends Record<string, unknown>>(
  props: Props<Values>,
): ReactNode {
  const { part, id, schema, initialValues, save, onClose, children } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const form = useForm<Values>({ initialValues, validate: useValidator(schema) });
  const action = useAction(() => save(form.values).then(onClose), 'in-place');
  return (
    <ActionDialog
      title={t(`programme.editor.${part}.${id ? 'edit' : 'add'}`)}
      verb={t('app.save')}
      action={action}
      onSubmit={() => !form.validate().hasErrors && action.run()}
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
    </ActionDialog>
  );
}
