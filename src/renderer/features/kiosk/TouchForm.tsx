import { TextInput } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/form/use-form.ts';
import type { Registration } from '#shared/kiosk.ts';
import { Keyboard } from './Keyboard.tsx';
import classes from './Kiosk.module.css';
import { BigButton, Sheet, TARGET } from './Screen.tsx';

type Field = keyof Registration | 'answer' | 'password';

interface Props<Values> {
  title: string;
  text?: string;
  schema: z.ZodType<Values>;
  /** Its keys are the form's fields, in order. */
  initial: NoInfer<Values>;
  onSubmit: (values: Values) => Promise<void>;
  onCancel: () => void;
}

const graphemes = new Intl.Segmenter();

/** A form that is filled in on the screen's own keyboard, or on a real one. */
export function TouchForm<Values extends Partial<Record<Field, string>>>(
  props: Props<Values>,
): ReactNode {
  const { title, text, schema, initial, onSubmit, onCancel } = props;
  const { t } = useTranslation();
  const fields = Object.keys(initial) as Field[];
  const [values, setValues] = useState(initial);
  const [active, setActive] = useState(fields[0] ?? 'email');
  const [checked, setChecked] = useState(false);
  const inputs = useRef<Partial<Record<Field, HTMLInputElement | null>>>({});
  const validate = useValidator(schema);
  const submit = useAction(onSubmit, 'in-place');
  const errors = checked ? validate(values) : {};

  const set = (field: Field, value: string): void =>
    setValues((last) => ({ ...last, [field]: value }));

  /** Types at the caret. Nothing to type rubs out what is selected, or else the letter before. */
  function type(typed: string): void {
    const input = inputs.current[active];
    if (!input) return;
    const end = input.selectionEnd ?? input.value.length;
    let start = input.selectionStart ?? end;
    if (typed === '' && start === end)
      start = graphemes.segment(input.value).containing(end - 1)?.index ?? 0;
    input.focus();
    input.setRangeText(typed, start, end, 'end');
    set(active, input.value);
  }

  function send(): void {
    const problems = validate(values);
    const wrong = fields.find((field) => problems[field]);
    setChecked(true);
    if (wrong) inputs.current[wrong]?.focus();
    else if (!submit.busy) submit.run(schema.parse(values));
  }

  const following = fields[(fields.indexOf(active) + 1) % fields.length] ?? active;
  return (
    <form
      className={classes.stage}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <Sheet
        title={title}
        text={text}
        actions={
          <>
            <BigButton variant="default" disabled={submit.busy} onClick={onCancel}>
              {t('app.cancel')}
            </BigButton>
            <BigButton type="submit" loading={submit.busy}>
              {t('kiosk.continue')}
            </BigButton>
          </>
        }
      >
        <div className={classes.fields}>
          {fields.map((field, index) => (
            <TextInput
              key={field}
              ref={(input) => void (inputs.current[field] = input)}
              label={t(`kiosk.form.${field}`)}
              type={field === 'password' ? 'password' : 'text'}
              size="lg"
              styles={{ input: { height: TARGET, fontSize: 22 } }}
              // The system's own keyboard is a way out of the kiosk, and remembers what is typed.
              inputMode="none"
              autoComplete="off"
              // oxlint-disable-next-line jsx-a11y/no-autofocus -- the keys must have a field to type in
              autoFocus={index === 0}
              value={values[field]}
              error={errors[field]}
              onFocus={() => setActive(field)}
              onChange={({ currentTarget }) => set(field, currentTarget.value)}
            />
          ))}
        </div>
        <ErrorAlert error={submit.error} />
        <Keyboard
          key={active}
          forEmail={active === 'email'}
          startsWord={
            active !== 'email' && active !== 'password' && /(^|[\s'’-])$/.test(values[active] ?? '')
          }
          onType={type}
          onErase={() => type('')}
          onNext={() => inputs.current[following]?.focus()}
        />
      </Sheet>
    </form>
  );
}
