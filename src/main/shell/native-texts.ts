import { app } from 'electron';
import type { TFunction } from 'i18next';
import { DEFAULT_LOCALE, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';

/** For menus and dialogs, which follow the computer's language as the system's own do. */
export const nativeTexts = (): TFunction =>
  createTranslator(localeFor(app.getLocale()) ?? DEFAULT_LOCALE).t;
