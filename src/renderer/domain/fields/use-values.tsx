import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { customField } from '#shared/badge/content.ts';
import { markOf, type Was } from '#shared/edits.ts';
import { objectionTo } from '#shared/field-values.ts';
import { labelOf, valueOf, type Field, type FieldValues } from '#shared/fields.ts';
import { explain } from '#shared/texts/index.ts';
import { FieldInput } from './FieldInput.tsx';

interface Values {
  inputs: ReactNode;
  /** Shows what is wrong beside each input, and returns whether all is well. */
  check: () => boolean;
  /** Only what was changed, so that another's change to another field stands. */
  changes: FieldValues | undefined;
  was: Was;
}

interface Options {
  days: string[];
  saved?: FieldValues;
  /** Someone is being asked, so what is required must be given. Otherwise only changes are checked. */
  asks?: boolean;
}

/** The inputs of some fields, for a form that has others of its own. */
export function useValues(fields: Field[], { days, saved, asks = false }: Options): Values {
  const { t, i18n } = useTranslation();
  const [typed, setTyped] = useState<FieldValues>({});
  const [began] = useState(saved);
  const [isChecked, setChecked] = useState(false);
  const now = { ...began, ...typed };
  const changed = fields.filter(({ key }) => valueOf(now, key) !== valueOf(began, key));

  function errorOf(field: Field): string | undefined {
    if (!asks && !changed.includes(field)) return undefined;
    const rules = { ...field, required: asks && field.required };
    const name = labelOf(field, i18n.language);
    const objection = objectionTo({ days }, rules, valueOf(now, field.key), name);
    return objection && explain(t, objection);
  }

  return {
    inputs: fields.map((field) => (
      <FieldInput
        key={field.key}
        field={{ ...field, required: asks && field.required }}
        days={days}
        value={valueOf(now, field.key)}
        error={isChecked && errorOf(field)}
        onChange={(value) => setTyped({ ...typed, [field.key]: value })}
      />
    )),
    check() {
      setChecked(true);
      return !fields.some(errorOf);
    },
    changes:
      changed.length > 0
        ? Object.fromEntries(changed.map(({ key }) => [key, valueOf(now, key)]))
        : undefined,
    was: Object.fromEntries(
      changed.map(({ key }) => [customField(key), markOf(valueOf(began, key))]),
    ),
  };
}
