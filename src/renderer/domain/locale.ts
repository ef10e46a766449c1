import { DEFAULT_LOCALE, localeFor, type Locale } from '#shared/texts/index.ts';
import { STORAGE_KEYS } from './storage-keys.ts';

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Locale, string> = { 'en-US': 'English', it: 'Italiano' };

/** The user's own choice, which beats the site's default. */
export const chosenLocale = (): Locale | undefined =>
  localeFor(localStorage.getItem(STORAGE_KEYS.locale));

export const rememberLocale = (locale: Locale): void =>
  localStorage.setItem(STORAGE_KEYS.locale, locale);

/** Until the site is known, the device's language is the best guess. */
export const startingLocale = (): Locale =>
  chosenLocale() ?? localeFor(navigator.language) ?? DEFAULT_LOCALE;
