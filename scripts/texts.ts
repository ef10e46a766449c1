// Each file in src/shared/texts/LANGUAGE is a namespace: the first word of its texts' keys. A feature
// keeps its refusals under `errors` and the names of its inputs under `fields`, which are gathered
// into the namespaces `error` and `field`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { ALWAYS_LOADED, namespaceOf } from '#shared/texts/index.ts';

type Texts = Record<string, object>;

const FOLDER = 'src/shared/texts';
const LANGUAGES = ['en', 'it'];
const GATHERED = new Map([
  ['error', 'errors'],
  ['field', 'fields'],
]);

function readLanguage(language: string): { file: string; name: string; texts: Texts }[] {
  const files = readdirSync(join(FOLDER, language)).filter((file) => file.endsWith('.json'));
  return files.toSorted().map((file) => ({
    file,
    name: namespaceOf(file),
    texts: JSON.parse(readFileSync(join(FOLDER, language, file), 'utf8')) as Texts,
  }));
}

/** The source of a module that holds every text, for the hub, the command line and the types. */
export function indexOfTexts(): string {
  return LANGUAGES.map((language) => {
    const files = readLanguage(language);
    const imports = files.map(
      ({ file, name }) =>
        `import ${language}_${name} from '#shared/texts/${language}/${file}' with { type: 'json' };\n`,
    );
    const rows = files.map(({ name }) => {
      const part = GATHERED.get(name);
      if (!part) return `  ${name}: ${language}_${name},\n`;
      const parts = files
        .filter(({ texts }) => part in texts)
        .map((one) => `    ...${language}_${one.name}.${part},\n`);
      return `  ${name}: {\n    ...${language}_${name},\n${parts.join('')}  },\n`;
    });
    return `${imports.join('')}\nexport const ${language} = {\n${rows.join('')}};\n`;
  }).join('\n');
}

export const FOR_A_PAGE = '?page';

/** By module, the namespaces whose keys it spells, in whole or as far as their first variable. */
export const namespacesUsed = new Map<string, string[]>();

/** Gives a page one namespace at a time: see renderer/domain/translator.ts. */
export function namespaceFiles(): Plugin {
  const languages = new Map(LANGUAGES.map((language) => [language, readLanguage(language)]));
  return {
    name: 'foyer:namespace-files',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(`.json${FOR_A_PAGE}`)) return undefined;
      const files = languages.get(basename(dirname(id))) ?? [];
      const name = namespaceOf(id);
      const part = GATHERED.get(name);
      const { errors: _, fields: __, ...own } = files.find((one) => one.name === name)?.texts ?? {};
      const gathered = part ? files.map(({ texts }) => texts[part]) : [];
      return `export default ${JSON.stringify(Object.assign(own, ...gathered))};`;
    },
  };
}

/** Makes each module ask for the namespaces that it uses. */
export function textsWithTheirPages(): Plugin {
  const english = new Map(readLanguage('en').map(({ name, texts }) => [name, Object.keys(texts)]));
  return {
    name: 'foyer:texts-with-their-pages',
    enforce: 'pre',
    transform(code, id) {
      if (!/\/src\/(renderer|shared)\/.*\.tsx?$/.test(id) || id.includes('/node_modules/'))
        return undefined;
      const spelt = Array.from(code.matchAll(/['"`](\w+)\.(\w*)(\$\{)?/g))
        // The name of a call to the station, such as desk.logIn, is no key.
        .filter(([, name = '', word = '', variable]) =>
          english
            .get(name)
            ?.some((key) =>
              variable ? key.startsWith(word) : key.replace(/_(one|other)$/, '') === word,
            ),
        )
        .map(([, name = '']) => name);
      const names = [...new Set(spelt)].filter((name) => !ALWAYS_LOADED.includes(name));
      if (names.length === 0) return undefined;
      namespacesUsed.set(id, names);
      const asking = `import { needTexts } from '#renderer/domain/translator.ts';`;
      return { code: `${code}\n${asking}\nneedTexts(${JSON.stringify(names)});\n`, map: null };
    },
  };
}
