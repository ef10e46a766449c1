import { Button, Group, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { createContext, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Form, type FormProps, type Submission } from '#renderer/ui/form/Form.tsx';
import classes from './SettingsForm.module.css';

interface Step {
  verb: string;
  back: ReactNode;
  onSaved: () => Promise<void>;
}

/** Makes the form inside it a step of onboarding, which moves on once it is saved. */
export const StepContext = createContext<Step | null>(null);

/** A form of one's own settings, on its page or in onboarding. */
export function SettingsForm({ onSubmit, ...props }: FormProps): ReactNode {
  const { t, i18n } = useTranslation();
  const step = use(StepContext);
  async function save(): Promise<void> {
    await onSubmit?.();
    if (step) await step.onSaved();
    // Not `t`, since the form may just have changed the language.
    else notifications.show({ color: 'teal', message: i18n.t('profile.saved') });
  }
  const foot = ({ busy, error }: Submission): ReactNode => (
    <Stack gap="xs" className={step ? classes.pinned : undefined}>
      <ErrorAlert error={error} />
      <Group justify="flex-end" gap="xs" wrap="nowrap">
        {step?.back}
        <Button type="submit" size="md" className={classes.submit} loading={busy}>
          {step?.verb ?? t('app.save')}
        </Button>
      </Group>
    </Stack>
  );
  return <Form {...props} onSubmit={save} foot={foot} />;
}
