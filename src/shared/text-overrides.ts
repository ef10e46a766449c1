// The texts that an edition may reword, as `PlatformI18NOverride`.
import { z } from 'zod';
import { en, it } from './generated/texts.ts';
import { requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { LOCALES, localeFor, type Locale } from './texts/index.ts';

const MOST_OVERRIDES = 400;

/** These are shown where no edition's texts are loaded, or are only sources of `error` and `field`. */
const OUT_OF_REACH = /^(cli|mail|firstRun|\w+\.errors|\w+\.fields)\./;

const flatten = (texts: object, prefix = ''): [key: string, text: string][] =>
  Object.entries(texts).flatMap(([key, value]: [string, string | object]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const catalogues = new Map<Locale, Map<string, string>>();

/** Foyer's own wording of each, by key. */
export function originalTexts(locale: Locale): Map<string, string> {
  const catalogue =
    catalogues.get(locale) ??
    new Map(flatten(locale === 'it' ? it : en).filter(([key]) => !OUT_OF_REACH.test(key)));
  catalogues.set(locale, catalogue);
  return catalogue;
}

export const placeholdersIn = (wording: string): string[] => wording.match(/\{\{[^{}]*\}\}/g) ?? [];

const overrideInput = z
  .object({ locale: z.enum(LOCALES), key: text(LIMITS.name), wording: requiredText(LIMITS.note) })
  .superRefine(({ locale, key, wording }, context) => {
    const refuse = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['wording'], message });
    const original = originalTexts(locale).get(key);
    if (original === undefined) return refuse('error.unknown_text');
    const rest = placeholdersIn(original).reduce(
      (left, placeholder) => left.replaceAll(placeholder, ' '),
      wording,
    );
    // `$t(` would pull in another text, or this one without end.
    if (/\{\{|\}\}|\$t\(/.test(rest)) refuse('error.unknown_placeholder');
  });
export type Override = z.infer<typeof overrideInput>;

export const overridesInput = z.array(overrideInput).max(MOST_OVERRIDES);

type Stored = Record<string, Record<string, string>>;

/** Without those whose text or language no longer exists. */
export const listOverrides = (stored: Stored): Override[] =>
  Object.entries(stored).flatMap(([tag, byKey]) => {
    const locale = localeFor(tag);
    return Object.entries(byKey).flatMap(([key, wording]) =>
      locale && originalTexts(locale).has(key) ? [{ locale, key, wording }] : [],
    );
  });

export function storeOverrides(overrides: Override[]): Stored {
  const stored: Stored = {};
  for (const { locale, key, wording } of overrides) (stored[locale] ??= {})[key] = wording;
  return stored;
}
