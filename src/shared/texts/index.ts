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

/** The locales of ours among a site's `Langs`; all of them if it names none. */
export function offeredLocales(langs: readonly string[]): readonly Locale[] {
  const offered = LOCALES.filter((locale) => langs.some((lang) => localeFor(lang) === locale));
  return offered.length > 0 ? offered : LOCALES;
}

/** The user's choice beats the site's default, among the languages that the site offers. */
export function localeAtSite(
  { langs, defaultLang }: { langs: readonly string[]; defaultLang: string },
  chosen: Locale | undefined,
): Locale {
  const offered = offeredLocales(langs);
  const wishes = [chosen, localeFor(defaultLang), ...offered];
  return wishes.find((wish) => wish && offered.includes(wish)) ?? DEFAULT_LOCALE;
}

/** Replaces single texts, by locale and then by key, and undoes the last call. Unknown keys are ignored. */
export function overrideTexts(
  translator: i18n,
  overrides: Record<string, Record<string, string>>,
): void {
  for (const [language, texts] of Object.entries({ en, it })) {
    // This adds a copy, so the texts that other translators share stay as they are.
    translator.addResourceBundle(language, 'translation', texts);
    const replaced = Object.entries(overrides)
      .filter(([locale]) => localeFor(locale) === localeFor(language))
      .flatMap(([, byKey]) => Object.entries(byKey));
    for (const [key, text] of replaced) {
      if (typeof translator.getResource(language, 'translation', key) === 'string')
        translator.addResource(language, 'translation', key, text);
    }
  }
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
