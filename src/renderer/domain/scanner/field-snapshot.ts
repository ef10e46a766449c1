type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const NOT_TEXT = new Set(['button', 'checkbox', 'radio', 'submit', 'reset', 'file', 'range']);

export const isTextField = (
  target: EventTarget | null,
): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !NOT_TEXT.has(target.type));

/** Remembers a field as it is now. Returns the way to put it back, which does nothing for a non-field. */
export function snapshotField(target: EventTarget | null): () => void {
  if (target instanceof HTMLSelectElement) {
    const { value } = target;
    return () => setValue(target, value, 'change');
  }
  if (!isTextField(target)) return () => {};
  const { value, selectionStart, selectionEnd } = target;
  return () => {
    setValue(target, value, 'input');
    // Email and number fields have no selection.
    if (selectionStart !== null) target.setSelectionRange(selectionStart, selectionEnd);
  };
}

function setValue(field: Field, value: string, event: 'input' | 'change'): void {
  if (field.value === value) return;
  // React watches the element's own setter, and would take a change made through it for its own.
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event(event, { bubbles: true }));
}

/** Does what a person's Enter would have done, had it not been held back to see if it ended a scan. */
export function pressEnter(target: EventTarget | null): void {
  const press = new KeyboardEvent('keydown', {
    key: 'Enter',
    code: 'Enter',
    bubbles: true,
    cancelable: true,
  });
  if (target?.dispatchEvent(press) && target instanceof HTMLInputElement)
    target.form?.requestSubmit();
}
