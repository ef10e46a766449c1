import { expect, test } from 'vitest';
import { LIMITS } from '#shared/limits.ts';
import { createTicketSearch } from '#shared/ticket-search.ts';

function searchOver(people: string[][]) {
  const search = createTicketSearch();
  for (const [firstName = '', lastName = '', email = '', company = ''] of people) {
    search.put({ id: lastName, firstName, lastName, email, company });
  }
  return search;
}

const PEOPLE = [
  ['Elisa', 'Colli', 'elisa@example.com', 'Olivetta'],
  ['Lidia', 'Lima', 'lidia@example.com', ''],
  ['José', 'Núñez', 'jm.n@example.org', 'Universidad'],
  ['Maria', 'Rossi', 'mr77@posta.example', 'Caffè & Città'],
  ['Mario', 'Grossi', 'mg@example.com', ''],
  ['Li', 'Wei', 'lw@example.com', ''],
  ['Niccolò', 'Dell’Ortolano', 'nd@example.com', ''],
  ['Anna', 'Bianchi', 'ab@example.com', ''],
  ['Łucja', 'Weißmöller', 'lz@example.com', ''],
  ['Maria Grazia', 'De Luca', 'x@example.com', 'Acme'],
  ['美咲', '架空', 'mk@example.com', ''],
];

test.each([
  ['nunez', 'Núñez'],
  ['rossi maria', 'Rossi'],
  ['Li', 'Wei'],
  ["dell'orto", 'Dell’Ortolano'],
  ['dell’orto', 'Dell’Ortolano'],
  ['ortolano', 'Dell’Ortolano'],
  ['bianhci', 'Bianchi'],
  ['anna bianci', 'Bianchi'],
  ['mr77@pos', 'Rossi'],
  ['citta', 'Rossi'],
  ['lucja weissm', 'Weißmöller'],
  ['架空', '架空'],
  ['deluca', 'De Luca'],
  ['mariagrazia', 'De Luca'],
  ['dott maria rossi', 'Rossi'],
  ['prof. dott.ssa maria rosis', 'Rossi'],
  ['dott bianchi', 'Bianchi'],
  ['maria rossi bianchi', 'Rossi'],
  ['acme srl', 'De Luca'],
])('a search for %s finds %s first', (query, id) => {
  expect(searchOver(PEOPLE).find(query).items[0]).toBe(id);
});

test.each(['l', '  ', '%%', 'zzzzzz', 'maria bianchi', 'nobody@example.com'])(
  'a search for %j finds nobody',
  (query) => {
    expect(searchOver(PEOPLE).find(query).items).toEqual([]);
  },
);

test('a corrected name replaces the old one', () => {
  const search = searchOver(PEOPLE);
  search.put({ id: 'Rossi', firstName: 'Marta', lastName: 'Verdi', email: null, company: null });
  expect(search.find('verdi').items).toEqual(['Rossi']);
  expect(search.find('maria rossi').items).not.toContain('Rossi');
});

test('the best match comes first among more matches than are shown', () => {
  const crowd = Array.from({ length: 200 }, (_, index) => ['Eliana', `Number${index}`]);
  const found = searchOver([...crowd, ['Li', 'Wei']]).find('li').items;
  expect(found).toHaveLength(LIMITS.searchResults);
  expect(found[0]).toBe('Wei');
});

test('a list says when it had to leave out a word', () => {
  const search = searchOver(PEOPLE);
  expect([search.find('maria rossi').loose, search.find('dott rossi').loose]).toEqual([
    false,
    true,
  ]);
});

test('pages run through the matches in order, each once', () => {
  const names = Array.from({ length: 95 }, (_, index) => `Rossi ${100 + ((index * 37) % 95)}`);
  const search = searchOver(names.map((name) => ['Anna', name]));
  const seen = [];
  for (let after: string | null = ''; after !== null;) {
    const page = search.find('rossi', after);
    expect(page.total).toBe(95);
    seen.push(...page.items);
    after = page.next;
  }
  expect(seen).toEqual(names.toSorted());
});
