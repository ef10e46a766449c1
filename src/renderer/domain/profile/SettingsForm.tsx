import { Button, Group, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { createContext, use, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import classes from './SettingsForm.module.css';

interface Step {
  verb: string;
  back: ReactNode;
  onSaved: () => Promise<void>;
}

/** Makes the form inside it a step of onboarding, which moves on once it is saved. */
export const StepContext = createContext<Step | null>(null);

interface Props {
  /** Marks what is wrong, and says whether all is well. */
  validate?: () => boolean;
  save?: () => Promise<unknown>;
  children: ReactNode;
}

export function SettingsForm({ validate, save, children }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const step = use(StepContext);
  const form = useRef<HTMLFormElement>(null);
  const submit = useAction(async () => {
    await save?.();
    if (step) await step.onSaved();
    // Not `t`, since the form may just have changed the language.
    else notifications.show({ color: 'teal', message: i18n.t('profile.saved') });
  }, 'in-place');

  function showFirstError(): void {
    const input = form.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-unmet]');
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: 'center' });
  }

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (validate?.() === false) requestAnimationFrame(showFirstError);
        else submit.run();
      }}
    >
      <Stack>
        {children}
        <Stack gap="xs" className={step ? classes.pinned : undefined}>
          <ErrorAlert error={submit.error} />
          <Group justify="flex-end" gap="xs" wrap="nowrap">
            {step?.back}
            <Button type="submit" size="md" className={classes.submit} loading={submit.busy}>
              {step?.verb ?? t('app.save')}
            </Button>
          </Group>
        </Stack>
      </Stack>
    </form>
  );
}
