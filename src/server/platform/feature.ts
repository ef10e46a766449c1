import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ExportTable } from '#server/formats/table/export-table.ts';
import type { ExportParams } from '#shared/export.ts';
import type { SearchGroup } from '#shared/search.ts';
import type { Module } from '#shared/site.ts';
import type { Rules } from './anonymise-rule.ts';
import type { Resolvers } from './graphql/fields.ts';
import type { Hooks } from './hooks.ts';
import type { Hub } from './hub.ts';
import type { JobKind } from './jobs/kind.ts';
import type { PersonalData } from './kept-data.ts';
import type { SearchSource } from './search-source.ts';
import type { AccountViewer, Gate, Viewer } from './viewer.ts';

/** A feature's manifest: all that the rest of the hub knows of it. */
export interface Feature {
  /**
   * Its switch: it is on in an edition while any of these is. While it is off, its fields, routes
   * and exports refuse, its jobs are dropped and search finds nothing of it. Its data stays, so
   * `personalData`, `anonymising` and `hooks` always apply.
   */
  modules?: readonly Module[];
  /** An organiser may use it while it is off, to make it ready. */
  preparedWhileOff?: true;
  resolvers?: Resolvers[];
  routes?: ((app: FastifyInstance, api: RouteApi) => void)[];
  jobs?: JobKind<unknown>[];
  /** Tables to download, by their name in the address. */
  exports?: Record<string, Export>;
  /** What it keeps about an account, by its name in that account's export. Erased from last to first. */
  personalData?: Record<string, PersonalData>;
  /** What anonymising an edition does to each of its tables, from first to last. */
  anonymising?: Rules;
  search?: Partial<Record<SearchGroup, SearchSource>>;
  hooks?: Partial<Hooks>;
}

export interface Admitted {
  viewer: AccountViewer;
  editionId: number;
}

export interface RouteApi {
  hub: Hub;
  /** For a route with `:editionId`. Refuses whoever the gate or the feature's switch keeps out. */
  admit(request: FastifyRequest, gate: Gate): Promise<Admitted>;
  /** For a route that belongs to no edition. */
  identify(request: FastifyRequest): Promise<Viewer>;
}

interface Export extends Gate {
  /** It checks the query's parameters itself. */
  load(
    hub: Hub,
    editionId: number,
    params: ExportParams,
    viewer: AccountViewer,
  ): Promise<ExportTable>;
}
