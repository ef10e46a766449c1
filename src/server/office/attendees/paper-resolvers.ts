import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { attendeeFilterSchema } from '#shared/attendees.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { FilterInput } from './list-resolvers.ts';
import { matchingTickets } from './matching.ts';

export const queries: Queries = (t) => ({
  attendeeIds: editionField(t, {
    type: ['ID'],
    description: 'The tickets that pass a filter, to print their badges.',
    role: 'organise',
    args: { filter: t.arg({ type: FilterInput }) },
    async resolve({ editionId, filter }, { hub }) {
      const { matches } = await matchingTickets(
        hub,
        editionId,
        parseOrRefuse(attendeeFilterSchema, filter),
      );
      if (matches.length > LIMITS.printedSelection)
        throw new Refusal('error.selection_too_large', { max: LIMITS.printedSelection });
      return matches.map(({ id }) => id);
    },
  }),
});
