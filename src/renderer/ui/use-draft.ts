import { useState, type ChangeEvent } from 'react';
import type { z } from 'zod';
import { useValidator } from './use-validator.ts';

type KeyOf<Values, Value> = {
  [Key in keyof Values]-?: Values[Key] extends Value ? Key : never;
}[keyof Values] &
  string;

export interface Draft<Values> {
  values: Values;
  /** Only the fields that differ from what is saved. */
  changes: Partial<Values>;
  isChanged: boolean;
  /** By path. Empty until `validate` is first called. */
  errors: Partial<Record<string, string>>;
  set(edits: Partial<Values>): void;
  validate(): boolean;
  reset(): void;
  text(name: KeyOf<Values, string>): {
    value: string;
    error?: string;
    onChange(change: string | null | { currentTarget: { value: string } }): void;
  };
  flag(name: KeyOf<Values, boolean>): {
    checked: boolean;
    onChange(event: ChangeEvent<HTMLInputElement>): void;
  };
}

/** Edits laid over saved values. `checked` picks what the schema is given; by default, all of them. */
export function useDraft<Values extends object>(
  saved: Values,
  schema: z.ZodType,
  checked: (values: Values, changes: Partial<Values>) => unknown = (values) => values,
): Draft<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const [wasTried, setWasTried] = useState(false);
  const check = useValidator(schema);
  const values = { ...saved, ...edits };
  const changed = Object.entries(edits).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name as keyof Values]),
  );
  const changes = Object.fromEntries(changed) as Partial<Values>;
  const errors: Draft<Values>['errors'] = wasTried ? check(checked(values, changes)) : {};
  const set = (more: object): void => setEdits((last) => ({ ...last, ...more }));

  return {
    values,
    changes,
    isChanged: changed.length > 0,
    errors,
    set,
    validate() {
      setWasTried(true);
      return schema.safeParse(checked(values, changes)).success;
    },
    reset() {
      setEdits({});
      setWasTried(false);
    },
    text: (name) => ({
      value: values[name] as string,
      error: errors[name],
      onChange: (change) =>
        set({ [name]: typeof change === 'string' ? change : (change?.currentTarget.value ?? '') }),
    }),
    flag: (name) => ({
      checked: values[name] as boolean,
      onChange: ({ currentTarget }) => set({ [name]: currentTarget.checked }),
    }),
  };
}
