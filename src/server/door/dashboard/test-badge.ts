import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { testBadge, type BadgeContent } from '#shared/badge/content.ts';

/** For the readiness check of a desk in a browser, which holds no template of its own. */
export async function testBadgeOf(hub: Hub, editionId: number): Promise<BadgeContent> {
  return testBadge(await loadEditionRules(hub.db, editionId));
}
