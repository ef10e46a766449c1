import { contextOf } from '#server/core/sites/access.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { AccountViewer } from '#server/platform/viewer.ts';
import { z } from 'zod';
import { text } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { HITS_A_GROUP, SEARCH_GROUPS, searchWords, type SearchGroup } from '#shared/search.ts';
import type { Hit } from '#server/platform/search-source.ts';
import { hasModule } from '#shared/site.ts';

const querySchema = z.object({ query: text(LIMITS.search).trim().min(LIMITS.searchMin) });

export interface Found {
  group: SearchGroup;
  hits: Hit[];
}

export async function searchEvent(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  query: string,
): Promise<Found[]> {
  const { accountId } = viewer;
  const words = searchWords(parseOrRefuse(querySchema, { query }).query);
  if (words.length === 0) return [];
  const { modules } = (await contextOf(hub.db, editionId)).edition;
  const found: Found[] = [];
  for (const group of SEARCH_GROUPS) {
    const feature = hub.features.find(({ search }) => search?.[group]);
    if (feature?.modules && !hasModule(modules, feature.modules)) continue;
    const hits =
      (await feature?.search?.[group]?.(hub, { editionId, accountId, modules, words })) ?? [];
    if (hits.length > 0) found.push({ group, hits: hits.slice(0, HITS_A_GROUP) });
  }
  return found;
}
