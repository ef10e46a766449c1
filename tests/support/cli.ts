import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from './folders.ts';
import { PASSWORD } from './hub.ts';

type Env = Record<string, string | undefined>;

const start = (args: string[], env: Env) =>
  spawn(process.execPath, [join(ROOT, 'bin/foyer.js'), ...args], {
    env: { ...process.env, LC_ALL: 'C.UTF-8', FOYER_ADMIN_PASSWORD: PASSWORD, ...env },
  });

/** Runs the real `foyer` command to its end. */
export async function foyer(args: string[], env: Env = {}, input = '') {
  const child = start(args, env);
  child.stdin.end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, err, status };
}

/** Starts a `foyer` that keeps running, and waits for a line on its standard output. */
export async function runningFoyer(args: string[], line: RegExp, env: Env = {}) {
  const child = start(args, env);
  const exited = once(child, 'exit');
  const output = { out: '', err: '' };
  child.stdout.on('data', (bytes) => (output.out += bytes));
  child.stderr.on('data', (bytes) => (output.err += bytes));
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop('SIGKILL'));
  await expect.poll(() => (child.exitCode === null ? output.out : output.err)).toMatch(line);
  return { output, stop, pid: child.pid!, match: line.exec(output.out)?.[1] ?? '' };
}

export const serving = (args: string[], env: Env = {}) =>
  runningFoyer(['serve', '--port', '0', ...args], /^listening on (https?:\S+)$/m, env);

/** A data folder with an event in it, made by the command line. */
export async function initialisedFolder(guestList?: string) {
  const data = scratchFolder();
  const made = await foyer([
    'init',
    '--data',
    data,
    '--name',
    'Test Conf',
    '--admin-email',
    'admin@example.com',
  ]);
  expect(made).toMatchObject({ status: 0 });
  if (guestList)
    expect(await foyer(['import', 'attendees', guestList, '--data', data])).toMatchObject({
      status: 0,
    });
  return data;
}

export async function exported(table: string, data: string) {
  return JSON.parse((await foyer(['export', table, '--data', data])).out);
}
