import { expect, test } from 'vitest';
import { readStands } from '#server/formats/read-stands.ts';
import { toRead } from '#support/reading.ts';

test('a stand’s name is one clean line, and its description keeps its lines', () => {
  const file = 'Name,Description\n"Caffè\u00a0Immaginario\nEsempio\u0000","Coffee\nand tea"';
  expect(readStands(toRead(file)).content).toEqual([
    { row: 2, cells: { name: 'Caffè Immaginario Esempio', description: 'Coffee\nand tea' } },
  ]);
});
