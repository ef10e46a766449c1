import { globSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Route } from '#renderer/domain/route.ts';

/** The renderer's rows, each with the folder that declares it. No page is loaded. */
export async function readRoutes(): Promise<(Route & { folder: string })[]> {
  const files = globSync('src/renderer/{app,features/*}/routes.ts').map((file) => resolve(file));
  const rows = files.map(async (file) => {
    const { routes } = (await import(pathToFileURL(file).href)) as { routes: Route[] };
    return routes.map((route) => ({ ...route, folder: dirname(file) }));
  });
  return (await Promise.all(rows)).flat();
}
