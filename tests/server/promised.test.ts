// The calls that programs may rely on, against the schema of release 0.1.0.
import { readFileSync } from 'node:fs';
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  isScalarType,
  parseValue,
  type GraphQLScalarType,
} from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '#server/schema.ts';

const promised = buildSchema(readFileSync('tests/fixtures/promised.graphql', 'utf8'));

test('every promised call keeps its name, its arguments and its answer', () => {
  expect(findBreakingChanges(promised, schema)).toEqual([]);
  expect(
    findDangerousChanges(promised, schema).filter(
      ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
    ),
  ).toEqual([]);
});

test('every word that a promised call took or gave is still known, with or without quotes', () => {
  const words = Object.values(promised.getTypeMap())
    .filter(isScalarType)
    .flatMap(({ name, description }) => {
      const list = /^One of: (.*)\.$/.exec(description ?? '')?.[1]?.split(', ') ?? [];
      return list.map((word) => ({ word, type: schema.getType(name) as GraphQLScalarType }));
    });
  expect(words.length).toBeGreaterThan(30);
  for (const { word, type } of words) {
    expect(type.parseValue(word)).toBe(word);
    expect(type.parseLiteral(parseValue(word.includes('-') ? `"${word}"` : word))).toBe(word);
  }
});

test('the docs list exactly the promised calls', () => {
  const [, section] = /## Promised calls(.*?)\n## /s.exec(readFileSync('docs/api.md', 'utf8'))!;
  const rows = section!.split('\n').filter((line) => line.startsWith('|'));
  const listed = Array.from(rows.join('').matchAll(/`(\w+)`/g), ([, name]) => name!);
  const calls = [
    promised.getQueryType(),
    promised.getMutationType(),
    promised.getSubscriptionType(),
  ].flatMap((root) => Object.keys(root!.getFields()));
  expect(listed.toSorted()).toEqual(calls.toSorted());
});
