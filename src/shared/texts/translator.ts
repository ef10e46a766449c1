// Translators that hold every language. A page loads one at a time: see renderer/domain/translator.ts.
import { createInstance, type i18n, type TFunction } from 'i18next';
import { en, it } from '#shared/generated/texts.ts';
import { DEFAULT_LOCALE, localeFor, type Locale } from './index.ts';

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
