// Which ticket each row stands for, over one list after another. No database is involved.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Known } from '#server/door/guest-list/matching/known.ts';
import { planImport } from '#server/door/guest-list/matching/plan.ts';
import { readGuestList } from '#server/formats/guest-list/read-guest-list.ts';
import { readFile } from '#server/formats/table/open-file.ts';
import { fullName } from '#shared/roster.ts';
import { guestListFixture } from '#support/folders.ts';
import { answering, toRead } from '#support/reading.ts';

/** An edition in memory. In a file, ` / ` ends a row. */
function edition(first?: string) {
  const known: Known = { tickets: [], revoked: [], types: [] };
  function take(file: string | Buffer, corrections = {}) {
    const text = typeof file === 'string' ? file.replaceAll(' / ', '\n') : file;
    const { content: plan, reading } = readFile(toRead(text, corrections), (open) =>
      planImport(readGuestList(open), known, open.ask),
    );
    for (const { before, after, revokesCode } of plan.writes) {
      if (before && revokesCode) known.revoked.push([before.code, before.id]);
      if (before) known.tickets[known.tickets.indexOf(before)] = after;
      else known.tickets.push(after);
      const type = after.ticketType;
      if (type && !known.types.some(([name]) => name === type)) known.types.push([type, type]);
    }
    const asked = reading.questions.map(({ kind }) => kind);
    return { ...plan, ...reading, asked, warned: plan.warnings.map(({ kind }) => kind) };
  }
  if (first) take(first);
  return {
    known,
    take,
    names: () => known.tickets.map(fullName),
    holderOf: (code: string) =>
      known.tickets
        .filter((one) => one.code === code)
        .map(fullName)
        .join(),
  };
}

const SAVED = JSON.parse(
  readFileSync(guestListFixture('as-people-save-them/expected.json'), 'utf8'),
);

test.each(Object.keys(SAVED))('%s gives its tickets, and again changes nothing', (name) => {
  const { rows, tickets, codesOrWarning, encoding } = SAVED[name];
  const file = readFileSync(guestListFixture(`as-people-save-them/${name}`));
  const { take, known } = edition();
  const { warnings, columns } = take(file, { encoding });
  expect(known.tickets).toMatchObject(rows ?? { length: tickets ?? codesOrWarning.length });
  const lost = codesOrWarning?.filter(
    (code: string) => !known.tickets.some((one) => one.code === code),
  );
  const named = warnings.find(({ kind }) => kind === 'possible-code')?.value;
  expect(columns.find(({ heading }) => heading === named)?.examples ?? []).toEqual(
    expect.arrayContaining(lost ?? []),
  );
  expect(take(file, { encoding }).writes).toEqual([]);
});

test('an encoding that was only guessed is named, with letters that depend on it', () => {
  const file = readFileSync(guestListFixture('as-people-save-them/polish-ansi.csv'));
  expect(edition().take(file)).toMatchObject({
    encoding: expect.stringMatching(/^(windows|ISO)-/),
    encodingExample: expect.stringContaining('ukasz'),
  });
});

test('codes that are made up are the first warning, with the column that could hold them', () => {
  const { warnings } = edition().take(
    'Name,Jegy / Ada Uno,Q8D2K9XW / Bo Due,M3V7P0LC / Bo Due,Z6H4N1JY',
  );
  expect(warnings.slice(0, 2)).toMatchObject([
    { kind: 'made-up-codes', value: '3' },
    { kind: 'possible-code', value: 'Jegy' },
  ]);
});

const TWO =
  'ID,Name,Email,Ticket code / G-0001,Anna Rossi,anna@x.test,TCK-AAA111 / G-0002,Bruno Verdi,bruno@x.test,TCK-BBB222';

test('the code beats an id that disagrees', () => {
  const { take, holderOf } = edition(TWO);
  take('ID,Name,Email,Ticket code / G-0001,Bruno Verdi,bruno@x.test,TCK-BBB222');
  expect([holderOf('TCK-AAA111'), holderOf('TCK-BBB222')]).toEqual(['Anna Rossi', 'Bruno Verdi']);
});

test('a known code with a new holder is a reported transfer', () => {
  const { take, names } = edition(TWO);
  const { warnings } = take(TWO.replace('Anna Rossi,anna', 'Carla Neri,carla'));
  expect(warnings).toMatchObject([{ kind: 'transfer', value: 'Carla Neri', other: 'Anna Rossi' }]);
  expect(names()).toEqual(['Carla Neri', 'Bruno Verdi']);
});

test('two names with one code are a question, and the holder keeps it meanwhile', () => {
  const file = 'Name,Code / Carla Neri,TCK-AAA111 / Anna Rossi,TCK-AAA111';
  const [unanswered, answered] = [edition(TWO), edition(TWO)];
  expect(unanswered.take(file).asked).toEqual(['shared-code']);
  expect(unanswered.holderOf('TCK-AAA111')).toBe('Anna Rossi');
  answered.take(file, answering({ 'shared-code:TCK-AAA111': '2' }));
  expect(answered.holderOf('TCK-AAA111')).toBe('Carla Neri');
});

test.each([
  ['jon doe', 'John Doe'],
  ['Bob Smith', 'Smith Bob'],
  ['Anna Rossi', 'Annamaria Rossi'],
])('with one email, %s and %s are one person', (before, after) => {
  const { take, names } = edition(`Name,Email / ${before},one@x.test`);
  expect(take(`Name,Email / ${after},one@x.test`).asked).toEqual([]);
  expect(names()).toEqual([after]);
});

test.each([
  ['Mario Rossi,m@x.test,Uno', 'Maria Rossi,m@x.test,Uno'],
  ['Daniel Rossi,d@x.test,Uno', 'Daniela Rossi,d@x.test,Uno'],
  ['Luca Conti,conti@x.test,Uno', 'Sara Conti,conti@x.test,Uno'],
  ['Luca Conti,luca@uno.test,Uno', 'Luca Conti,lc@due.test,Due'],
])('%s and %s are a question, and two people until it is answered', (before, after) => {
  const list = (row: string) => `Name,Email,Company / ${row}`;
  const [unanswered, answered] = [edition(list(before)), edition(list(before))];
  expect(unanswered.take(list(after))).toMatchObject({ asked: ['same-person'], openQuestions: 1 });
  expect(unanswered.names()).toHaveLength(2);
  answered.take(list(after), answering({ 'same-person': 'same' }));
  expect(answered.names()).toEqual([after.split(',')[0]]);
});

test("a known person's old code stops only when an id or the organiser says so", () => {
  const list = (code: string, id = '') =>
    `Name,Email,Code,Attendee # / Anna Rossi,a@x.test,${code},${id}`;
  const [both, told, byId] = [
    edition(list('OLD-1')),
    edition(list('OLD-1')),
    edition(list('OLD-1', '18400000003')),
  ];
  expect(both.take(list('NEW-2')).asked).toEqual(['new-code']);
  told.take(list('NEW-2'), answering({ 'new-code': 'replaced' }));
  expect(byId.take(list('NEW-2', '18400000003')).warned).toEqual(['replaced-code']);
  expect([both, told, byId].map(({ known }) => known.tickets.map(({ code }) => code))).toEqual([
    ['OLD-1', 'NEW-2'],
    ['NEW-2'],
    ['NEW-2'],
  ]);
});

test('a file that is cut off in mid-row is a question, and revokes nothing', () => {
  const { take, known } = edition(TWO);
  expect(take(TWO.slice(0, -4)).asked).toEqual(['cut-off']);
  expect(known).toMatchObject({ revoked: [], tickets: [{}, { code: 'TCK-BBB222' }] });
});

test('types that differ only in case are one, and a new one is one question', () => {
  const { take, known } = edition('Name,Type / Ada Uno,VIP / Bo Due,vip / Cy Tre,VIP');
  const { questions } = take('Name,Type / Di Qua,Vip / Ed Cin,Ospite / Flo Sei,ospite');
  expect(questions).toMatchObject([{ kind: 'ticket-type', value: 'Ospite', count: 2 }]);
  expect(known.types.map(([name]) => name)).toEqual(['VIP', 'Ospite']);
});

const GIVEN = ['Anna', 'Bruno', 'Mario', 'Maria', 'Luca', 'Sara', 'Daniel', 'Giuseppe'];
const FAMILY = ['Rossi', 'Verdi', 'Conti', 'Fittizio', 'Esempio', 'Campione', 'Segnaposto'];
const EDITS = [
  'add',
  'remove',
  'move',
  'swap',
  'transfer',
  'recode',
  'slip',
  'readdress',
  'turn',
] as const;

test('over any edits, each listed code admits its person, and nobody is doubled or replaced in silence', async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(50), fc.nat(50)), {
    maxLength: 4,
  });
  const lists = fc.record({
    ids: fc.constantFrom('none', 'row numbers', 'G-numbers', 'stable'),
    hasCodes: fc.boolean(),
    size: fc.integer({ min: 1, max: 9 }),
    versions: fc.array(edits, { minLength: 1, maxLength: 4 }),
  });
  const holds = fc.property(lists, ({ ids, hasCodes, size, versions }) => {
    let serial = 0;
    const newCode = () => `TCK-${String((serial += 1) * 7919).padStart(7, '0')}`;
    let born = 0;
    function newPerson() {
      const who = born++;
      const name = [GIVEN[who % GIVEN.length]!, FAMILY[who % FAMILY.length]!];
      return {
        who: `P${who}`,
        name,
        email: `${name.join('.')}@x.test`.toLowerCase(),
        touched: false,
      };
    }
    const newRow = () => ({ person: newPerson(), code: newCode(), id: `9${newCode().slice(4)}` });
    const rows = Array.from({ length: size }, newRow);
    const { take, known } = edition();
    const whose = ({ custom }: { custom: string }) => JSON.parse(custom).Who;

    for (const version of [[], ...versions]) {
      for (const { person } of rows) person.touched = false;
      for (const [edit, a, b] of version) {
        const [row, other] = [rows[a % rows.length]!, rows[b % rows.length]!];
        if (edit === 'add') rows.splice(a % rows.length, 0, newRow());
        if (edit === 'remove' && rows.length > 1) rows.splice(a % rows.length, 1);
        if (edit === 'move') rows.splice(b % rows.length, 0, ...rows.splice(a % rows.length, 1));
        if (edit === 'swap') [row.person, other.person] = [other.person, row.person];
        if (edit === 'transfer') row.person = newPerson();
        if (edit === 'recode') row.code = newCode();
        // Someone whose name and address both change at once is a stranger to any reader.
        const { person } = row;
        if (person.touched) continue;
        if (edit === 'slip') person.name[1] = person.name[1]!.replace(/^(..)(.)(.)/, '$1$3$2');
        if (edit === 'readdress') person.email = `${person.who}.${b}@y.test`;
        if (edit === 'turn') person.name.reverse();
        person.touched = ['slip', 'readdress', 'turn'].includes(edit);
      }
      const lines = rows.map(({ person, code, id }, at) => {
        const shown = {
          none: '',
          'row numbers': at + 1,
          'G-numbers': `G-000${at + 1}`,
          stable: id,
        }[ids];
        return [
          shown,
          person.name.join(' '),
          person.email,
          hasCodes ? code : '',
          person.who,
        ].join();
      });
      const before = new Map(known.tickets.map((ticket) => [ticket.id, whose(ticket)]));
      const { warnings, questions, writes } = take(
        `ID,Name,Email,Ticket code,Who / ${lines.join(' / ')} / `,
      );
      const told = new Set([...warnings, ...questions].map(({ row }) => row));

      for (const { person, code } of hasCodes ? rows : [])
        expect(known.tickets.filter((ticket) => ticket.code === code).map(whose)).toEqual([
          person.who,
        ]);
      const hadTickets = new Set(before.values());
      const silent = writes.filter(({ row, after, before: old }) => {
        const isReplaced = old !== null && before.get(old.id) !== whose(after);
        const kept = known.tickets.some((one) => one !== after && whose(one) === whose(after));
        const isDoubled = old === null && hadTickets.has(whose(after)) && kept;
        return (isReplaced || isDoubled) && !told.has(row);
      });
      expect(silent).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 15, numRuns: 300 });
});
