import { createInstance, type i18n, type TFunction } from 'i18next';
import type { RefusalData } from '#shared/refusal.ts';
import { en } from './en/index.ts';
import { it } from './it/index.ts';

export const LOCALES = ['en-US', 'it'] as const;
export type Locale = (typeof LOCALES)[number];
export const DEFAULT_LOCALE: Locale = 'en-US';

/** The locale of ours that a tag such as `it-CH` or `it_IT.UTF-8` asks for, if any. */
export function localeFor(tag: string | null | undefined): Locale | undefined {
  const language = tag?.slice(0, 2).toLowerCase();
  return LOCALES.find((locale) => locale.slice(0, 2) === language);
}

export function createTranslator(locale: Locale): i18n {
  const translator = createInstance();
  void translator.init({
    lng: locale,
    // Both kinds of English resolve to the `en` texts.
    fallbackLng: 'en-GB',
    resources: { en: { translation: en }, it: { translation: it } },
    initAsync: false,
    // React escapes what it shows, and a terminal has no markup.
    interpolation: { escapeValue: false },
  });
  return translator;
}

/** For messages in a terminal, in the language that its environment asks for. */
export function terminalTranslator(env: Record<string, string | undefined>): TFunction {
  return createTranslator(localeFor(env.LC_ALL || env.LC_MESSAGES || env.LANG) ?? DEFAULT_LOCALE).t;
}

/** A refusal in words. A newer hub may send a code, or name a field, that has no text here. */
export function explain(t: TFunction, { code, params }: RefusalData): string {
  const field = t(`field.${params.field}`, { defaultValue: String(params.field) });
  return t(code, { replace: { ...params, field }, defaultValue: t('error.unexpected') });
}
