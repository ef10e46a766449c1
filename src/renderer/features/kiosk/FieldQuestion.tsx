import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { FIELD_LIMITS, labelOf, type Field } from '#shared/fields.ts';
import { text } from '#shared/inputs.ts';
import { BigButton, Sheet } from './Screen.tsx';
import { TouchForm } from './TouchForm.tsx';

const typed = z.object({ answer: text(FIELD_LIMITS.value).trim() });

interface Props {
  field: Field;
  onAnswer: (value: string) => Promise<void>;
  onCancel: () => void;
}

/** One of the organiser's own questions. */
export function FieldQuestion({ field, onAnswer, onCancel }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { run, busy, error } = useAction(onAnswer, 'in-place');
  const title = labelOf(field, i18n.language);
  if (field.type !== 'choice' && field.type !== 'yes-no') {
    return (
      <TouchForm
        title={title}
        text={field.required ? undefined : t('kiosk.field.optional')}
        schema={typed}
        initial={{ answer: '' }}
        onSubmit={({ answer }) => onAnswer(answer)}
        onCancel={onCancel}
      />
    );
  }
  const offered =
    field.type === 'choice'
      ? field.choices.map((value) => ({ value, label: value }))
      : (['yes', 'no'] as const).map((value) => ({ value, label: t(`field.${value}`) }));
  return (
    <Sheet
      title={title}
      actions={
        <>
          <BigButton variant="subtle" disabled={busy} onClick={onCancel}>
            {t('app.cancel')}
          </BigButton>
          {!field.required && (
            <BigButton variant="default" disabled={busy} onClick={() => run('')}>
              {t('kiosk.field.skip')}
            </BigButton>
          )}
        </>
      }
    >
      <SimpleGrid cols={2} style={{ overflowY: 'auto' }}>
        {offered.map(({ value, label }) => (
          <BigButton key={value} variant="default" disabled={busy} onClick={() => run(value)}>
            {label}
          </BigButton>
        ))}
      </SimpleGrid>
      <ErrorAlert error={error} />
    </Sheet>
  );
}
