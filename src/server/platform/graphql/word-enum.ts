import { toEnum } from '#shared/enum-words.ts';
import { builder } from './builder.ts';

type WordEnum<Word> = PothosSchemaTypes.EnumRef<typeof builder.$inferSchemaTypes, Word>;

/** An enum whose resolvers take and give the words themselves, hyphens and all. */
export function wordEnum<Word extends string>(
  name: string,
  words: readonly Word[],
): WordEnum<Word> {
  const values = Object.fromEntries(words.map((value) => [toEnum<string>(value), { value }]));
  return builder.enumType(name, { values }) as WordEnum<Word>;
}
