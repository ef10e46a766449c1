import { resolve } from 'node:path';
import type { Command } from 'commander';
import { describeRestore } from '#shared/backup.ts';
import { toIso } from '#shared/time.ts';
import { Refusal } from '#shared/refusal.ts';
import { locationOf, usingHub, withHubOptions, type HubOptions } from './hub-options.ts';
import { requireNotOurs } from './output.ts';
import { answer, t, tell } from './terminal.ts';

export function addBackupCommands(program: Command): void {
  withHubOptions(program.command('backup'))
    .description('write the whole hub to a file; it may be running')
    .argument('<file>')
    .action(async (file: string, options: HubOptions) => {
      const { hubExists } = await import('#server/platform/hub.ts');
      const { backUp } = await import('#server/backup/back-up.ts');
      if (!hubExists(locationOf(options))) throw new Refusal('error.no_event');
      requireNotOurs(file, options);
      const location = locationOf(options);
      // PostgreSQL's tables are copied into today's, so they are brought up to date first.
      if (location.databaseUrl) await usingHub(options, async () => {});
      await backUp(location, resolve(file), Date.now());
      answer(t('backup.cli.written', { file }));
    });

  withHubOptions(program.command('restore'))
    .description("check a backup and put it in place of the hub's data; stop the hub first")
    .argument('<file>')
    .option('--dry-run', 'only check it, and say what it holds')
    .action(async (file: string, options: HubOptions & { dryRun?: boolean }) => {
      const { inspectBackup } = await import('#server/backup/restore.ts');
      const { restore } = await import('#server/restore.ts');
      const location = locationOf(options);
      const restored = options.dryRun ? undefined : await restore(location, file, Date.now());
      const { sites, madeAt, ...counts } =
        restored ?? (await inspectBackup(location.dataFolder, file));
      const values = { ...counts, sites: sites.join(', '), madeAt: toIso(madeAt) };
      answer(t(restored ? 'backup.cli.restored' : 'backup.cli.whole', values));
      for (const line of restored ? describeRestore(t, restored.report) : []) answer(line);
      const waiting = new Set(restored?.report.waiting.map(({ email }) => email));
      if (waiting.size > 0) answer(t('backup.cli.waiting', { list: [...waiting].join(', ') }));
      if (restored?.keptAs) tell(t('backup.cli.kept', { file: restored.keptAs }));
      if (restored?.heldJobs) tell(t('backup.cli.held', { count: restored.heldJobs }));
    });
}
