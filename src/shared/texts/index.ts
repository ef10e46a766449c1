import type { TFunction } from 'i18next';
import type { RefusalData } from '#shared/refusal.ts';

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

/** A refusal in words. A newer hub may send a code, or name a field, that has no text here. */
export function explain(t: TFunction, { code, params }: RefusalData): string {
  const field = t(`field.${params.field}`, {
    defaultValue: String(params.field).replace(/^custom\./, ''),
  });
  const cause = t(`app.cause.${params.cause}`, { defaultValue: String(params.cause) });
  return t(code, { replace: { ...params, field, cause }, defaultValue: t('error.unexpected') });
}

/** Any page may show any refusal. */
export const ALWAYS_LOADED = ['app', 'error', 'field'];

/** The first word of the keys in a file of texts: `firstRun` for first-run.json. */
export const namespaceOf = (path: string): string =>
  path
    .replaceAll(/^.*\/|\.json.*$/g, '')
    .replaceAll(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
