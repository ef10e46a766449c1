import type { Feature } from '#server/platform/feature.ts';
import { addExportRoute } from './route.ts';

export const downloads: Feature = { routes: [addExportRoute] };
