import { expect, test } from 'vitest';
import { STAND_COLUMNS, STANDS_TEMPLATE } from '#shared/expo-import.ts';
import { STANDS, startExpo } from '#support/expo.ts';

test('a preview writes nothing, and the same file twice changes nothing', async () => {
  const { importStands, stands, view, bo } = await startExpo();
  expect(await importStands(STANDS, true)).toMatchObject({
    added: 3,
    newParts: ['Village', 'Software', 'Hardware', 'Food', 'Gold', 'Silver'],
  });
  expect(await stands()).toHaveLength(1);
  await importStands(STANDS);
  expect(await importStands(`${STANDS}\nTotal,,,,,,,6`)).toMatchObject({
    added: 0,
    updated: 0,
    unchanged: 3,
  });
  const [first] = await stands('id');
  expect(await view(bo, 'card { name booth } expo tier category links { url }', first.id)).toEqual({
    card: { name: 'Vetrina Labs', booth: 'A1' },
    expo: 'Main hall',
    tier: 'Gold',
    category: 'Software',
    links: [{ url: 'https://example.com' }],
  });
});

test('importing again applies what the file changed, and keeps what the exhibitor wrote', async () => {
  const { importStands, stands, onStand, ada, bo, office } = await startExpo();
  const file = (booth: string) =>
    `Azienda;Posizione;In breve;Email referente;IVA\nsample works;${booth};From the file;${bo.email};1`;
  expect(await importStands(file('A1'))).toMatchObject({
    updated: 1,
    managers: 1,
    columns: expect.arrayContaining([{ heading: 'IVA', use: 'ignore' }]),
  });
  await onStand(
    ada,
    'saveStandPage',
    'input: { name: "Works", summary: "Ours", description: "", links: [] }',
  );
  expect(await importStands(file('B2'))).toMatchObject({ added: 0, updated: 1, managers: 0 });
  expect(await stands('name booth summary')).toEqual([
    { name: 'Works', booth: 'B2', summary: 'Ours' },
  ]);
  expect(await office(bo, 'mayEdit passQuota')).toEqual({ mayEdit: true, passQuota: 2 });
});

test('an id follows a stand through a new name and a new expo', async () => {
  const { importStands, stands } = await startExpo();
  await importStands('ID,Name,Expo\n7,Alpha,Main hall');
  const [before] = await stands('id expoId');
  await importStands('ID,Name,Expo\n7,Beta,Village');
  const [after, ...others] = await stands('id expoId name');
  expect(after).toMatchObject({ id: before.id, name: 'Beta' });
  expect(after.expoId).not.toBe(before.expoId);
  expect(others).toHaveLength(1);
});

test('one bad row stops the whole file, and the preview names every one', async () => {
  const { importStands, stands, onStand, ada } = await startExpo();
  await onStand(
    ada,
    'nameStandPass',
    'input: { firstName: "A", lastName: "B", email: "a@example.com" }',
  );
  const file = `Name,Email,Passes,Pass type\nGood,,1,\n,a@example.com,,\nMail,nobody,many,\ngood,,,\nSample Works,,0,Gala`;
  const { problems } = await importStands(file, true);
  expect(problems.map((problem: object) => Object.values(problem).join(' '))).toEqual([
    '3 name missing',
    '4 manager invalid',
    '4 passes invalid',
    '5 name repeated',
    '6 passType unknownType',
    '6 passes belowNamed',
  ]);
  expect(await importStands(file)).toBe('error.stand_file_problems');
  expect(await stands()).toHaveLength(1);
  expect(await importStands('Colour,Size\nRed,4')).toBe('error.no_stand_columns');
});

test('a name in two expos is never guessed at', async () => {
  const { importStands } = await startExpo();
  expect(await importStands('Name,Expo\nSample Works,Village')).toMatchObject({ added: 1 });
  expect((await importStands('Name,Position\nSample Works,A1', true)).problems).toEqual([
    { row: 2, column: 'name', kind: 'ambiguous' },
  ]);
});

test.each(['en', 'it'] as const)('every column of the %s template is read', async (language) => {
  const { importStands } = await startExpo();
  const file = STANDS_TEMPLATE[language].map((row) => row.join(';')).join('\n');
  expect(await importStands(file)).toMatchObject({
    added: 1,
    columns: STAND_COLUMNS.map((use) => ({ use })),
    problems: [],
  });
});
