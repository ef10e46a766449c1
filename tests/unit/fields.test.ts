import { expect, test } from 'vitest';
import { printsFor } from '#shared/badge/conditions.ts';
import { badgeContent } from '#shared/badge/content.ts';
import { tidyName } from '#shared/badge/names.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { daysBetween } from '#shared/days.ts';
import { readValue } from '#shared/field-values.ts';
import { fieldSchema, type FieldType } from '#shared/fields.ts';

const days = daysBetween('2027-03-04', '2027-03-06');

// prettier-ignore
const READINGS: [FieldType, Record<string, string | null>][] = [
  ['number', { '12': '12', '-1,5': '-1.5', '0.125': '0.125', '1.200': null, '1e3': null }],
  ['amount', { '€ 80': '80.00', '1.200,50': '1200.50', '1,200.5': '1200.50', '1.200': '1200.00', '12,5 EUR': '12.50', '1.200.50': null, '0.125': null, '-5': null }],
  ['yes-no', { Sì: 'yes', FALSE: 'no', maybe: null }],
  ['choice', { ' VEGAN ': 'Vegan', Fish: null }],
  ['date', { '2027-03-19': '2027-03-19', '19/03/2027': '2027-03-19', '3/19/2027': '2027-03-19', '03/03/2027': '2027-03-03', '03/04/2027': null, '2027-02-30': null }],
  // The second has a letter in a digit's place.
  ['fiscal-code', { 'rssmra85t10 a562s': 'RSSMRA85T10A562S', RSSMRA85T10A56NH: 'RSSMRA85T10A56NH', RSSMRA85T10A562T: null, RSSMRA85T10: null }],
  ['days', { '2': '2', 'Giorno 1 e giorno 3': '1, 3', '1-2': '1, 2', Tutti: '1, 2, 3', '05/03': '2', '3/6/2027': '3', '2027-03-04; 2027-03-05': '1, 2', '4': null, '0': null, '2 days': null, '3-2': null, '19/03': null }],
  ['days', { '2° giorno': '2', '2ª giornata': '2', '3rd day': '3', '1° e 2° giorno': '1, 2', Venerdì: '2', 'Thursday and Saturday': '1, 3', domenica: null, '1 day': null, '1 giorno': null }],
];

test.each(READINGS)('a %s is read as people write it, or not at all', (type, readings) => {
  const field = fieldSchema.parse({ key: 'A', type, choices: ['Vegan'] });
  const read = Object.keys(readings).map((typed) => [typed, readValue({ days }, field, typed)]);
  expect(Object.fromEntries(read)).toEqual(readings);
});

test('a name in one case is tidied, and any other is left alone', () => {
  // prettier-ignore
  const names = {
    'Dott. elena russo': 'Dott. Elena Russo', 'DOTT.SSA ANNA': 'Dott.ssa Anna', MCDONALD: 'McDonald', MACCHI: 'Macchi',
    "dell'orto": "Dell'Orto", 'DE LUCA': 'De Luca', 'van der berg': 'van der Berg', 'DE LA CRUZ': 'de la Cruz',
    'JEAN-ÉMILE': 'Jean-Émile', 'NICCOLÒ': 'Niccolò', VAN: 'Van', JJ: 'JJ', LI: 'Li', 'smith iii': 'Smith III',
    deVries: 'deVries', 'de Luca': 'de Luca', 美咲: '美咲', drago: 'Drago',
  };
  expect(Object.keys(names).map(tidyName)).toEqual(Object.values(names));
});

test('a badge has the title and the preferred name, unless the design wants names as typed', () => {
  const fields = [
    fieldSchema.parse({ key: 'T', type: 'title' }),
    fieldSchema.parse({ key: 'N', type: 'badge-name' }),
  ];
  const wearer = { firstName: 'MARIA ELENA', lastName: 'RUSSO', company: null, role: null };
  const nameOn = (template: object) =>
    badgeContent(
      { eventName: '', fields, template: { ...DEFAULT_TEMPLATE, ...template } },
      { ...wearer, ticketType: null, custom: { T: 'prof.', N: 'elena' } },
      'code',
    ).fields.fullName;
  expect(nameOn({})).toBe('Prof. Elena Russo');
  expect(nameOn({ namesAsTyped: true })).toBe('prof. elena RUSSO');
  expect(nameOn({ elements: [{ type: 'text', text: '{title}' }] })).toBe('Elena Russo');
});

test('an element that depends on a field prints for a yes, and not for a no or a blank', () => {
  const printed = (is: string | undefined) =>
    ['Sì', 'No', '', 'Table 4'].filter((value) =>
      printsFor({ ...DEFAULT_TEMPLATE.elements[0]!, when: { field: 'gala', is } }, { gala: value }),
    );
  expect([undefined, 'yes', 'table 4'].map(printed)).toEqual([
    ['Sì', 'Table 4'],
    ['Sì'],
    ['Table 4'],
  ]);
});
