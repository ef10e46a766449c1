import type { ReactNode } from 'react';

interface Props {
  draft: { validate(): boolean };
  onValid: () => void;
  children: ReactNode;
}

/** Goes to the first wrong field, which on a phone may be far above the button. */
export function ValidatedForm({ draft, onValid, children }: Props): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if (draft.validate()) onValid();
        else
          requestAnimationFrame(() =>
            form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(),
          );
      }}
    >
      {children}
    </form>
  );
}
