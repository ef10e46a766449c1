import { Argument, type Command } from 'commander';
import { CONSOLE } from '#server/platform/viewer.ts';
import { Refusal, type RefusalData } from '#shared/refusal.ts';
import { isPlatform, SOURCE_KINDS, type SourceKind } from '#shared/sources.ts';
import { explain } from '#shared/texts/index.ts';
import { toIso } from '#shared/time.ts';
import { askSecretly } from './ask-secretly.ts';
import { usingEdition, wholeNumber, withEditionOptions, type HubOptions } from './hub-options.ts';
import { warn } from './import-file.ts';
import { answer, t, tell } from './terminal.ts';

export function addSourceCommands(program: Command): void {
  const command = program
    .command('source')
    .description('a guest list or a programme that the hub keeps reading');
  withEditionOptions(command.command('add'))
    .description('add one; its token comes from FOYER_SOURCE_TOKEN, or a prompt')
    .addArgument(new Argument('<kind>').choices(SOURCE_KINDS))
    .requiredOption('--url <url>', "the event's address in its API, its page, or a file's address")
    .action(add);
  withEditionOptions(command.command('list'))
    .description('list them, with their last good read')
    .action(list);
  withEditionOptions(command.command('remove'))
    .description('stop reading one; its tickets stay')
    .argument('<id>', 'as listed', wholeNumber(1, 2 ** 31 - 1))
    .action(remove);
  withEditionOptions(program.command('sync'))
    .description('read every source once')
    .option('--dry-run', 'say what would change, and change nothing')
    .action(sync);
}

async function add(kind: SourceKind, options: HubOptions & { url: string }): Promise<void> {
  const token =
    process.env.FOYER_SOURCE_TOKEN ??
    (isPlatform(kind) ? (await askSecretly([t('sources.cli.token')]))[0] : '') ??
    '';
  const { addSource } = await import('#server/office/sources/sources.ts');
  const { audited } = await import('#server/core/audit/log.ts');
  const id = await usingEdition(options, (hub, editionId) =>
    audited(hub, CONSOLE, { editionId, action: 'addSource', subject: kind }, (writing) =>
      addSource(writing, editionId, { kind, url: options.url, token }),
    ),
  );
  answer(t('sources.cli.added', { id }));
}

async function list(options: HubOptions): Promise<void> {
  const { sourcesOf } = await import('#server/office/sources/sources.ts');
  for (const { id, kind, url, readAt, trouble } of await usingEdition(options, (hub, editionId) =>
    sourcesOf(hub.db, editionId),
  ))
    answer(
      [
        id,
        kind,
        url,
        readAt ? toIso(readAt) : '-',
        trouble ? explain(t, JSON.parse(trouble) as RefusalData) : '',
      ]
        .join(' ')
        .trim(),
    );
}

async function remove(id: number, options: HubOptions): Promise<void> {
  const { removeSource } = await import('#server/office/sources/sources.ts');
  const { audited } = await import('#server/core/audit/log.ts');
  await usingEdition(options, (hub, editionId) =>
    audited(hub, CONSOLE, { editionId, action: 'removeSource' }, (writing) =>
      removeSource(writing, editionId, id),
    ),
  );
  answer(t('sources.cli.removed', { id }));
}

/** One that fails does not keep the others from being read. */
async function sync({ dryRun, ...options }: HubOptions & { dryRun?: boolean }): Promise<void> {
  const { sourceOf, sourcesOf } = await import('#server/office/sources/sources.ts');
  const { syncSource } = await import('#server/office/sources/sync.ts');
  const { pollSoon } = await import('#server/office/sources/following.ts');
  await usingEdition(options, async (hub, editionId) => {
    const sources = await sourcesOf(hub.db, editionId);
    if (sources.length === 0) throw new Refusal('error.no_sources');
    for (const { id, kind } of sources) {
      try {
        for (let isBehind = true; isBehind;) {
          const synced = await syncSource(hub, await sourceOf(hub.db, editionId, id), { dryRun });
          answer(
            `${id} ${kind}: ${t(dryRun ? 'sources.cli.would' : 'sources.cli.did', { added: synced.added, updated: synced.updated })}`,
          );
          if (synced.questions > 0)
            warn(`${id} ${kind}: ${t('sources.questions', { count: synced.questions })}`);
          isBehind = synced.isBehind;
        }
        if (!dryRun) await pollSoon(hub.db, { editionId, id });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        tell(`${id} ${kind}: ${explain(t, error)}`);
        process.exitCode = 1;
      }
    }
  });
}
