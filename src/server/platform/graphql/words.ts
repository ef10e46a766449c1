import { GraphQLError } from 'graphql';
import { VERDICTS } from '#shared/admission/verdicts.ts';
import { ROLES } from '#shared/roles.ts';
import { TICKET_STATUSES, STATION_KINDS } from '#shared/roster.ts';
import { builder } from './builder.ts';

type Words<Word> = PothosSchemaTypes.ScalarRef<typeof builder.$inferSchemaTypes, Word, Word>;

/**
 * A closed set of words such as `already-used`, spelt as in the code and in exports, which an enum
 * cannot be. One with no hyphen may be written without quotes. The generator of the screens' types
 * reads the set from the description.
 */
export function wordsType<Word extends string>(
  name: string,
  words: readonly Word[],
  spell: (word: Word) => string = (word) => word,
): Words<Word> {
  const description = `One of: ${words.map(spell).join(', ')}.`;
  const type = builder.scalarType(name as 'String', {
    description,
    serialize: (word) => spell(word as Word),
    parseValue(value) {
      const word = words.find((known) => spell(known) === value);
      if (!word) throw new GraphQLError(description);
      return word;
    },
  });
  return type as unknown as Words<Word>;
}

export const RoleType = wordsType('Role', ROLES);
export const VerdictType = wordsType('Verdict', VERDICTS);
export const TicketStatusType = wordsType('TicketStatus', TICKET_STATUSES);
export const StationKindType = wordsType('StationKind', STATION_KINDS);
