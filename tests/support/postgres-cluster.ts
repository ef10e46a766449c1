// The one PostgreSQL that the server tests share.
import { tmpdir } from 'node:os';
import type { TestProject } from 'vitest/node';
import { openHub } from '#server/features.ts';
import { startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

export default async function setup(project: TestProject) {
  const postgres = await startPostgres();
  // Every new database is a copy of this one, which is much quicker than migrating each.
  const hub = await openHub({ dataFolder: tmpdir(), databaseUrl: `${postgres.url}/template1` });
  await hub.db.deleteFrom('hubSettings').execute();
  await hub.close();
  project.provide('postgresUrl', postgres.url);
  return () => postgres.remove();
}
