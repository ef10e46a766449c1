import type { Hit, SearchSource } from '#server/platform/search-source.ts';
import { matches, searchable } from '#shared/search.ts';
import { currentProgramme, type ProgrammeView } from './view.ts';

type Entry = Hit & { name: string; all: string };

const indexes = new WeakMap<ProgrammeView, Record<'speeches' | 'speakers', Entry[]>>();

function indexOf(view: ProgrammeView): Record<'speeches' | 'speakers', Entry[]> {
  const known = indexes.get(view);
  if (known) return known;
  const names = new Map(view.speakers.map(({ id, name }) => [id, name]));
  const onStage = new Set(view.talks.flatMap(({ speakerIds }) => speakerIds));
  const index = {
    speeches: view.talks
      .filter(({ isBreak, cancelled }) => !isBreak && !cancelled)
      .map(({ id, title, speakerIds, description }) => {
        const detail = speakerIds.map((speaker) => names.get(speaker)).join(', ');
        return {
          title,
          detail,
          path: `/speech/${id}`,
          name: searchable(title, detail),
          all: searchable(title, detail, description),
        };
      }),
    speakers: view.speakers
      .filter(({ id }) => onStage.has(id))
      .map(({ id, name, headline }) => ({
        title: name,
        detail: headline ?? '',
        path: `/people/custom/${id}`,
        name: searchable(name),
        all: searchable(name, headline),
      })),
  };
  indexes.set(view, index);
  return index;
}

/** A match in a title or a name comes before one that needs the rest. */
export const searchProgramme =
  (part: 'speeches' | 'speakers'): SearchSource =>
  async (hub, { editionId, words }) => {
    const found = indexOf(await currentProgramme(hub, editionId))[part].filter(({ all }) =>
      matches(all, words),
    );
    const isBest = ({ name }: Entry): number => Number(matches(name, words));
    return found.toSorted((a, b) => isBest(b) - isBest(a));
  };
