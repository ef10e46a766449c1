import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  loadTranslator,
  needTexts,
  overrideTexts,
  withTexts,
} from '#renderer/domain/translator.ts';
import { Refusal } from '#shared/refusal.ts';
import { en, it as italian } from '#shared/generated/texts.ts';
import { explain, localeAtSite, localeFor } from '#shared/texts/index.ts';
import { createTranslator } from '#shared/texts/translator.ts';

const flatten = (texts: object, prefix = ''): [string, string][] =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const [EN, IT] = [new Map(flatten(en)), new Map(flatten(italian))];
const valuesIn = (text = '') =>
  [...new Set(text.match(/\{\{\w+/g))].filter((name) => name !== '{{count').toSorted();

test('every text exists in both languages, with the same values to fill in', () => {
  expect([...IT.keys()].toSorted()).toEqual([...EN.keys()].toSorted());
  expect(
    [...EN].filter(([key, text]) => valuesIn(text).join() !== valuesIn(IT.get(key)).join()),
  ).toEqual([]);
});

test('no two features word the same refusal, since one would hide the other', () => {
  const codes = globSync('src/shared/texts/en/*.json').flatMap((file) => {
    const texts = JSON.parse(readFileSync(file, 'utf8'));
    return Object.keys(file.endsWith('error.json') ? texts : (texts.errors ?? {}));
  });
  expect(codes.filter((code, place) => codes.indexOf(code) !== place)).toEqual([]);
});

test('no Italian sentence is still the English one', () => {
  const isSentence = (text: string) =>
    text
      .replace(/\{\{.*?\}\}/g, '')
      .trim()
      .includes(' ');
  expect([...EN].filter(([key, text]) => isSentence(text) && IT.get(key) === text)).toEqual([]);
});

test("a user's text in a message stays text", () => {
  const refusal = new Refusal('error.event_exists', { name: '$t(app.save) {{name}} <b>' });
  expect(explain(createTranslator('en-US').t, refusal)).toContain('“$t(app.save) {{name}} <b>”');
});

test('any kind of Italian gets Italian, and a language we lack gets no say', () => {
  expect(['it_IT.UTF-8', 'it-CH', 'en-GB', 'de', undefined].map(localeFor)).toEqual([
    'it',
    'it',
    'en-US',
    undefined,
    undefined,
  ]);
});

test('every key that the source spells out has a text', () => {
  const KEY = /(?:\bt\(\s*|i18nKey=)['"]([\w-]+(?:\.[\w-]+)+)['"]|'(error\.[a-z_]+)'/g;
  const used = globSync('src/**/*.{ts,tsx}').flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(KEY)].map(([, key, code]) => (key ?? code)!),
  );
  expect(used.length).toBeGreaterThan(500);
  expect(used.filter((key) => !EN.has(key) && !EN.has(`${key}_other`))).toEqual([]);
});

test.each([
  'New content available, click on reload button to update',
  'Reload',
  'Close',
  'The passwords do not match',
  'Title must be 60 characters max',
  'No Content',
  'Incorrect Password. Please try again or use Reset Password.',
])('the message "%s" keeps its wording', (message) => {
  expect([...EN.values()]).toContain(message);
});

test("an edition's own texts replace ours, in a language fetched later too, until the next edition", async () => {
  const translator = await loadTranslator('en-US');
  const { t } = translator;
  expect(translator.hasResourceBundle('en', 'firstRun')).toBe(false);
  needTexts(['firstRun']);
  await withTexts(Promise.resolve());
  expect(t('firstRun.skip')).toBe(en.firstRun.skip);
  overrideTexts({
    'en-GB': { 'app.save': 'Keep', app: 'No', 'app.unheard_of': 'No' },
    it: { 'app.cancel': 'Lascia stare' },
  });
  expect([t('app.save'), t('app.cancel')]).toEqual(['Keep', 'Cancel']);
  expect(translator.hasResourceBundle('it', 'app')).toBe(false);
  await translator.changeLanguage('it');
  expect([t('app.save'), t('app.cancel')]).toEqual(['Salva', 'Lascia stare']);
  expect(t('firstRun.skip')).toBe(italian.firstRun.skip);
  expect(createTranslator('en-US').t('app.save')).toBe('Save');
  overrideTexts({});
  expect([t('app.cancel'), t('app.save', { lng: 'en-US' })]).toEqual(['Annulla', 'Save']);
});

test("the user's language beats the site's default, if the site offers it", () => {
  const both = { langs: ['en', 'it'], defaultLang: 'it' };
  expect([
    localeAtSite(both, undefined),
    localeAtSite(both, 'en-US'),
    localeAtSite({ langs: ['it'], defaultLang: 'en-US' }, 'en-US'),
    localeAtSite({ langs: ['de'], defaultLang: 'de' }, undefined),
  ]).toEqual(['it', 'en-US', 'it', 'en-US']);
});

test('no two files word one refusal or field differently, since all share one list of them', () => {
  const all = globSync('src/shared/texts/en/*.json').flatMap((file) => {
    const { errors = {}, fields = {} } = JSON.parse(readFileSync(file, 'utf8'));
    return flatten({ error: errors, field: fields });
  });
  expect(all.length).toBeGreaterThan(100);
  expect(all.filter(([key, text]) => EN.get(key) !== text)).toEqual([]);
});
