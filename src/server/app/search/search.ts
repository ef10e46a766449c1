import { searchStands } from '#server/app/expo/search.ts';
import { searchPeople } from '#server/app/people/directory.ts';
import { searchProgramme } from '#server/app/programme/search.ts';
import { contextOf, requireMember } from '#server/core/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import { z } from 'zod';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { HITS_A_GROUP, SEARCH_GROUPS, searchWords, type SearchGroup } from '#shared/search.ts';
import type { Hit, SearchSource } from '#server/platform/search-source.ts';

const SOURCES: Record<SearchGroup, SearchSource> = {
  speeches: searchProgramme('speeches'),
  speakers: searchProgramme('speakers'),
  stands: searchStands,
  people: searchPeople,
};

const querySchema = z.object({ query: text(LIMITS.search).trim().min(LIMITS.searchMin) });

export interface Found {
  group: SearchGroup;
  hits: Hit[];
}

export async function searchEvent(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  query: string,
): Promise<Found[]> {
  const accountId = requireMember(viewer, editionId);
  const words = searchWords(parseOrRefuse(querySchema, { query }).query);
  if (words.length === 0) return [];
  const { modules } = (await contextOf(hub.db, editionId)).edition;
  const found: Found[] = [];
  for (const group of SEARCH_GROUPS) {
    const hits = await SOURCES[group](hub, { editionId, accountId, modules, words });
    if (hits.length > 0) found.push({ group, hits: hits.slice(0, HITS_A_GROUP) });
  }
  return found;
}
