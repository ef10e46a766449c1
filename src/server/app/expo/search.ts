import type { SearchSource } from '#server/platform/search-source.ts';
import { standPath } from '#shared/expo.ts';
import { matches, searchable } from '#shared/search.ts';
import { directoryOf, type ListedStand } from './directory.ts';

/** A match in a name comes first, and then the higher tier. */
export const searchStands: SearchSource = async ({ db }, { editionId, words }) => {
  const { stands, categories } = await directoryOf(db, editionId);
  const category = new Map<number | null, string>(categories.map(({ id, name }) => [id, name]));
  const isBest = ({ name }: ListedStand): number => Number(matches(searchable(name), words));
  return stands
    .filter(({ name, booth, summary, categoryId }) =>
      matches(searchable(name, booth, summary, category.get(categoryId)), words),
    )
    .toSorted((a, b) => isBest(b) - isBest(a))
    .map((stand) => ({
      title: stand.name,
      detail: [stand.booth, category.get(stand.categoryId), stand.summary]
        .filter(Boolean)
        .join(' · '),
      path: standPath(stand),
    }));
};
