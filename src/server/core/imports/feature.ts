import { OWN } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { addImportRoutes } from './route.ts';

export const imports: Feature = {
  routes: [addImportRoutes],
  anonymising: { importCorrections: { delete: OWN } },
};
