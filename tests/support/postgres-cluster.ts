// Starts a private PostgreSQL for the server tests: in a temporary folder, on loopback.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { freePort } from './network.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

export default async function setup(project: TestProject) {
  const newest =
    existsSync(DEBIAN) && readdirSync(DEBIAN).toSorted((a, b) => Number(b) - Number(a))[0];
  const program = (name: string) => (newest ? join(DEBIAN, newest, 'bin', name) : name);
  const folder = mkdtempSync(join(tmpdir(), 'foyer-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    execFileSync(program(name), ['-D', 'data', ...args], { ...user, cwd: folder, stdio: 'ignore' });

  const port = await freePort();
  run('initdb', '-U', 'foyer', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  run('pg_ctl', '-w', '-l', 'log', '-o', settings, 'start');
  project.provide('postgresUrl', `postgres://foyer@127.0.0.1:${port}`);

  return () => {
    run('pg_ctl', '-m', 'immediate', 'stop');
    rmSync(folder, { recursive: true, force: true });
  };
}
