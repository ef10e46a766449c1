import { Button, Stack, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';

export interface Submission {
  busy: boolean;
  error: unknown;
}

export interface FormProps {
  /** Left out where there is nothing to check. */
  form?: { validate(): { hasErrors: boolean }; hear?: (refusal: unknown) => void };
  onSubmit?: () => unknown;
  children?: ReactNode;
}

interface Props extends FormProps {
  /** The words on the button. */
  verb?: string;
  button?: ButtonProps;
  /** In place of the failure and the button. */
  foot?: (submission: Submission) => ReactNode;
  /** Brings the first wrong field into view, if it may be hidden. */
  reveal?: (field: HTMLElement) => void;
}

/** Every form's shell. It checks, goes to the first wrong field, sends, and keeps all that was typed. */
export function Form({ form, onSubmit, verb, button, foot, reveal, children }: Props): ReactNode {
  const submission = useAction(async () => {
    try {
      await onSubmit?.();
    } catch (error) {
      form?.hear?.(error);
      throw error;
    }
  }, 'in-place');

  function showFirstError(element: HTMLElement): void {
    const field = element.querySelector<HTMLElement>('[aria-invalid=true], [data-unmet]');
    if (!field) return;
    reveal?.(field);
    // On a phone, it may be far above the button.
    requestAnimationFrame(() => {
      field.focus({ preventScroll: true });
      field.scrollIntoView({ block: 'center' });
    });
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React passes events up through portals, to any form that opened this one's dialog.
        event.stopPropagation();
        const element = event.currentTarget;
        if (submission.busy) return;
        if (form?.validate().hasErrors) requestAnimationFrame(() => showFirstError(element));
        else submission.run();
      }}
    >
      <Stack>
        {children}
        {foot ? (
          foot(submission)
        ) : (
          <>
            <ErrorAlert error={submission.error} />
            <Button type="submit" loading={submission.busy} {...(button ?? { size: 'md' })}>
              {verb}
            </Button>
          </>
        )}
      </Stack>
    </form>
  );
}
