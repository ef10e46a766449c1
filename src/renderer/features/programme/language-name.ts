/** Files give a code, or a name already. */
export function languageName(language: string, locale: string): string {
  if (!/^[a-z]{2}(-[a-z]{2})?$/i.test(language)) return language;
  return new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language;
}
