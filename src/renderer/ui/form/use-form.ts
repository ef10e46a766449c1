import { useForm, type UseFormReturnType } from '@mantine/form';
import { equal } from '@wry/equality';
import { useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { changedFields, conflictIn, wasOf, type Was } from '#shared/edits.ts';
import { refusalFor } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';

type Errors = Record<string, string | undefined>;

/** Checks a form with the very schema that the hub will use, and words its errors field by field. */
export function useValidator(schema: z.ZodType): (values: unknown) => Record<string, string> {
  const { t } = useTranslation();
  return (values) => {
    // Reversed, so that a field's first error is the one that stays.
    const issues = schema.safeParse(values).error?.issues.toReversed() ?? [];
    return Object.fromEntries(
      issues.map((issue) => [issue.path.join('.'), explain(t, refusalFor(issue))]),
    );
  };
}

export type CheckedForm<Values, Input = Values> = UseFormReturnType<Values> & {
  /** What a mutation takes to edit a record: all of it, and what each changed field was before. */
  edit: () => { input: Input; was: Was };
  /** Only the fields that were changed. */
  changes: () => Partial<Input>;
  /** Back to what is saved. */
  discard: () => void;
  /** Once someone has been told what another has put in a field, saving again replaces it. */
  hear: (refusal: unknown) => void;
};

interface Options<Values, Input> {
  toInput?: (values: Values) => Input;
  /** The schema is given only the fields that were changed. */
  checksChanges?: boolean;
  /** Errors that the schema cannot see. */
  alsoCheck?: (values: Values) => Errors;
}

/** Mantine's form, over saved values. When those change, the fields that were not touched follow. */
export function useCheckedForm<Values extends object, Input extends object = Values>(
  saved: Values,
  schema: z.ZodType,
  { toInput = (values) => values as never, checksChanges, alsoCheck }: Options<Values, Input> = {},
): CheckedForm<Values, Input> {
  const check = useValidator(schema);
  const form = useForm<Values>({
    initialValues: saved,
    validate: (values): Errors => ({
      ...alsoCheck?.(values),
      ...check(checksChanges ? changes() : toInput(values)),
    }),
  });
  const latest = useRef(saved);
  const heard = useRef<Was>({});

  useLayoutEffect(() => {
    if (equal(saved, latest.current)) return;
    latest.current = saved;
    const [began, values] = [form.getInitialValues(), form.getValues()];
    const touched = changedFields(began, values);
    const followed = Object.entries(saved).filter(([name]) => !touched.includes(name));
    form.setInitialValues({ ...began, ...Object.fromEntries(followed) });
    form.setValues(Object.fromEntries(followed) as Partial<Values>);
  });

  function edit(): { input: Input; was: Was } {
    const input = toInput(form.getValues());
    const was = wasOf(toInput(form.getInitialValues()), input);
    for (const [name, mark] of Object.entries(heard.current)) if (name in was) was[name] = mark;
    return { input, was };
  }

  function changes(): Partial<Input> {
    const { input, was } = edit();
    return Object.fromEntries(
      Object.entries(input).filter(([name]) => name in was),
    ) as Partial<Input>;
  }

  return {
    ...form,
    // Mantine's own remembers having been touched, even once a change is taken back.
    isDirty: (path?: unknown) =>
      path ? form.isDirty(path as string) : !equal(form.getValues(), form.getInitialValues()),
    edit,
    changes,
    discard() {
      heard.current = {};
      form.setInitialValues(latest.current);
      form.reset();
    },
    hear: (error) => void Object.assign(heard.current, conflictIn(refusalOf(error))),
  };
}
