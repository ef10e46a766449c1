import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { defaultDataFolder, demoFolderIn } from '#main/data-folder.ts';
import type { Hub, HubLocation } from '#server/platform/hub.ts';
import { Refusal } from '#shared/refusal.ts';

export interface HubOptions {
  data?: string;
  databaseUrl?: string;
  edition?: number;
  demo?: boolean;
}

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };

export const withHubOptions = (command: Command): Command =>
  command
    .option('--data <dir>', `the data folder (default: ${defaultDataFolder()})`)
    .addOption(
      new Option('--database-url <url>', 'use PostgreSQL in place of SQLite').env(
        'FOYER_DATABASE_URL',
      ),
    );

export const withEditionOptions = (command: Command): Command =>
  withHubOptions(command).option(
    '--edition <id>',
    'the edition (default: the current one)',
    wholeNumber(1, 2 ** 31 - 1),
  );

export function locationOf({ data, databaseUrl, demo }: HubOptions): HubLocation {
  const fallback = demo ? demoFolderIn(defaultDataFolder()) : defaultDataFolder();
  return { dataFolder: resolve(data ?? fallback), databaseUrl: databaseUrl || undefined };
}

// The hub's code is loaded by the subcommand that needs it, so that `foyer desk` starts quickly.

/** Opens the hub, creating it if need be, for as long as `work` takes. */
export async function usingHub<T>(options: HubOptions, work: (hub: Hub) => Promise<T>): Promise<T> {
  const { openHub } = await import('#server/features.ts');
  const hub = await openHub(locationOf(options));
  return work(hub).finally(() => hub.close());
}

/** As `usingHub`, for a command that needs an event and leaves a mistyped folder alone. */
export async function usingEdition<T>(
  options: HubOptions,
  work: (hub: Hub, editionId: number) => Promise<T>,
): Promise<T> {
  const { hubExists } = await import('#server/platform/hub.ts');
  const { resolveEditionId } = await import('#server/core/sites/editions.ts');
  if (!hubExists(locationOf(options))) throw new Refusal('error.no_event');
  return usingHub(options, async (hub) =>
    work(hub, await resolveEditionId(hub.db, options.edition)),
  );
}
