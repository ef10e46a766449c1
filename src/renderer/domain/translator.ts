// A page fetches the texts that it uses, in the languages that it has shown. The first word of a key
// is its namespace, and the build makes each module ask for its own: see scripts/texts.ts.
import { createInstance, type BackendModule, type i18n } from 'i18next';
// oxlint-disable-next-line no-restricted-imports -- lazyPart is made of it
import { lazy, type ComponentType, type LazyExoticComponent } from 'react';
import { ALWAYS_LOADED, localeFor, namespaceOf, type Locale } from '#shared/texts/index.ts';

type Overrides = Record<string, Record<string, string>>;

const FILES = Object.entries(
  import.meta.glob<object>('../../shared/texts/*/*.json', { query: '?page', import: 'default' }),
).map(([path, load]) => ({
  language: path.split('/').at(-2) ?? '',
  name: namespaceOf(path),
  load,
}));
type TextFile = (typeof FILES)[number];

const translator = createInstance();
const needed = new Set(ALWAYS_LOADED);
const languages = new Set<string>();
const loaded = new Map<TextFile, object>();
let overrides: Overrides = {};

function lay({ language, name }: TextFile, texts: object): void {
  // This adds a copy, so the texts that were loaded stay as they are.
  translator.addResourceBundle(language, name, texts);
  const replaced = Object.entries(overrides)
    .filter(([tag]) => localeFor(tag) === localeFor(language))
    .flatMap(([, byKey]) => Object.entries(byKey))
    .filter(([key]) => key.startsWith(`${name}.`));
  for (const [key, text] of replaced) {
    const rest = key.slice(name.length + 1);
    if (typeof translator.getResource(language, name, rest) === 'string')
      translator.addResource(language, name, rest, text);
  }
}

async function fetchTexts(wanted: Set<string>): Promise<void> {
  const files = FILES.filter(({ language, name }) => wanted.has(language) && needed.has(name));
  await Promise.all(
    files.map(async (file) => {
      const texts = await file.load();
      if (loaded.has(file)) return;
      loaded.set(file, texts);
      lay(file, texts);
    }),
  );
}

const backend: BackendModule = {
  type: 'backend',
  init() {},
  read(language, _namespace, answer) {
    // Both kinds of English resolve to the `en` texts.
    if (FILES.some((file) => file.language === language)) languages.add(language);
    fetchTexts(new Set([language])).then(
      () => answer(null, null),
      (error: Error) => {
        languages.delete(language);
        answer(error, false);
      },
    );
  },
};

/** @public The build writes the calls. */
export function needTexts(namespaces: string[]): void {
  for (const name of namespaces) needed.add(name);
}

/** Resolves once the texts of the code that is being imported have come too. */
export async function withTexts<Code>(importing: Promise<Code>): Promise<Code> {
  const code = await importing;
  await fetchTexts(languages);
  return code;
}

/** React's `lazy`, for a part that may say anything. */
export const lazyPart = <Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> => lazy(() => withTexts(load()));

export async function loadTranslator(locale: Locale): Promise<i18n> {
  await translator.use(backend).init({
    lng: locale,
    ns: [...ALWAYS_LOADED],
    defaultNS: 'app' as never,
    nsSeparator: '.',
    // Every language has every text. If one cannot be fetched, another that is here stands in.
    fallbackLng: () => [...languages],
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  });

  return translator;
}

/** Replaces single texts, by locale and then by key, and undoes the last call. Unknown keys are ignored. */
export function overrideTexts(next: Overrides): void {
  overrides = next;
  for (const [file, texts] of loaded) lay(file, texts);
}
