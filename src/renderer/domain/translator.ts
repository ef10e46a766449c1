// A page fetches a language's texts when it first needs them.
import { createInstance, type BackendModule, type i18n } from 'i18next';
import { localeFor, type Locale } from '#shared/texts/index.ts';

type Overrides = Record<string, Record<string, string>>;

type Extent = 'door' | 'all';

const LANGUAGES: Record<string, Record<Extent, () => Promise<object>>> = {
  en: {
    door: async () => (await import('#shared/texts/en/door.ts')).door,
    all: async () => (await import('#shared/texts/en/index.ts')).en,
  },
  it: {
    door: async () => (await import('#shared/texts/it/door.ts')).door,
    all: async () => (await import('#shared/texts/it/index.ts')).it,
  },
};

const translator = createInstance();
const loaded = new Map<string, object>();
let overrides: Overrides = {};
let extent: Extent = 'door';

function lay(language: string, texts: object): void {
  // This adds a copy, so the texts that were loaded stay as they are.
  translator.addResourceBundle(language, 'translation', texts);
  const replaced = Object.entries(overrides)
    .filter(([tag]) => localeFor(tag) === localeFor(language))
    .flatMap(([, byKey]) => Object.entries(byKey));
  for (const [key, text] of replaced) {
    if (typeof translator.getResource(language, 'translation', key) === 'string')
      translator.addResource(language, 'translation', key, text);
  }
}

async function fetchTexts(language: string): Promise<void> {
  const asked = extent;
  // Both kinds of English resolve to the `en` texts.
  const texts = await LANGUAGES[language]?.[asked]();
  if (asked !== extent) return fetchTexts(language);
  if (!texts || loaded.get(language) === texts) return;
  loaded.set(language, texts);
  lay(language, texts);
}

const backend: BackendModule = {
  type: 'backend',
  init() {},
  read: (language, _namespace, answer) =>
    void fetchTexts(language).then(
      () => answer(null, null),
      (error: Error) => answer(error, false),
    ),
};

/** Await it before showing anything but the sign-in page. */
export async function loadAllTexts(): Promise<void> {
  extent = 'all';
  await Promise.all(Array.from(loaded.keys(), fetchTexts));
}

export async function loadTranslator(locale: Locale): Promise<i18n> {
  await translator.use(backend).init({
    lng: locale,
    // Every language has every text. If one cannot be fetched, another that is here stands in.
    fallbackLng: () => [...loaded.keys()],
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  });

  return translator;
}

/** Replaces single texts, by locale and then by key, and undoes the last call. Unknown keys are ignored. */
export function overrideTexts(next: Overrides): void {
  overrides = next;
  for (const [language, texts] of loaded) lay(language, texts);
}
