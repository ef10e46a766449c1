import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Queries } from '#server/platform/graphql/fields.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { SEARCH_GROUPS } from '#shared/search.ts';
import { searchEvent, type Found } from './search.ts';
import type { Hit } from '#server/platform/search-source.ts';

const Group = wordsType('SearchGroup', SEARCH_GROUPS);

const HitType = builder.objectRef<Hit>('SearchHit').implement({
  fields: (t) => ({
    title: t.exposeString('title'),
    detail: t.exposeString('detail'),
    path: t.exposeString('path', { description: 'The page of the app that shows it.' }),
  }),
});

const FoundType = builder.objectRef<Found>('SearchResults').implement({
  fields: (t) => ({
    group: t.expose('group', { type: Group }),
    hits: t.expose('hits', { type: [HitType] }),
  }),
});

export const queries: Queries = (t) => ({
  search: editionField(t, {
    type: [FoundType],
    description: 'From two characters, blind to accents, case and the order of words.',
    role: 'member',
    args: { query: t.arg.string() },
    resolve: ({ editionId, query }, { hub, viewer }) => searchEvent(hub, viewer, editionId, query),
  }),
});
