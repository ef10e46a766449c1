import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { en } from '#shared/texts/en/index.ts';
import { createTranslator, explain, localeFor } from '#shared/texts/index.ts';
import { it as italian } from '#shared/texts/it/index.ts';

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
