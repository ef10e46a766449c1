import { Command, CommanderError } from 'commander';
import { Refusal } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import manifest from '#package.json' with { type: 'json' };
import { addBackupCommands } from './backup.ts';
import { addBadgeCommand } from './badge.ts';
import { addDeskCommand, type Launcher } from './desk.ts';
import { addExportCommand } from './export.ts';
import { addImportCommand } from './import.ts';
import { addInitCommand } from './init.ts';
import { addPrintServerCommand } from './print-server.ts';
import { addServeCommand } from './serve.ts';
import { t, tell } from './terminal.ts';
import { addSourceCommands } from './source.ts';

const EXIT = { done: 0, refused: 1, usage: 2 };

/** Runs the `foyer` command, and resolves to its exit status. */
export async function runFoyer(args: string[], launcher: Launcher): Promise<number> {
  // Whatever Foyer writes may name a guest.
  process.umask(0o077);
  const program = new Command('foyer')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  addDeskCommand(program, launcher);
  addServeCommand(program);
  addInitCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addSourceCommands(program);
  addBadgeCommand(program);
  addPrintServerCommand(program);
  addBackupCommands(program);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  try {
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (error instanceof Refusal) tell(`foyer: ${explain(t, error)}`);
    else if (error instanceof Error && 'syscall' in error) tell(`foyer: ${error.message}`);
    else throw error;
    return EXIT.refused;
  }
}
