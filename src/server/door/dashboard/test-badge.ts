import { loadEditionRules } from '#server/core/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type Viewer } from '#server/platform/viewer.ts';
import { testBadge, type BadgeContent } from '#shared/badge/content.ts';

/** For the readiness check of a desk in a browser, which holds no template of its own. */
export async function testBadgeOf(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
): Promise<BadgeContent> {
  requirePermission(viewer, editionId, 'workDesk');
  return testBadge(await loadEditionRules(hub.db, editionId));
}
