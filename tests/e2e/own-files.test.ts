import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exported, foyer, initialisedFolder, serving } from '#support/cli.ts';
import { guestFile, scratchFolder } from '#support/folders.ts';
import { GUESTS } from '#support/hub.ts';

test("no command writes over Foyer's own files", async () => {
  const data = await initialisedFolder(guestFile(GUESTS));
  const [database, link] = [join(data, 'hub.db'), join(scratchFolder(), 'list.csv')];
  symlinkSync(database, link);
  const attempts = [
    ['backup', database],
    ['export', 'attendees', '--out', link],
    ['badge', 'MARIA-01', '--format', 'zpl', '--out', join(data, 'station.db')],
  ];
  for (const args of attempts) {
    const { status, err } = await foyer([...args, '--data', data]);
    expect([status, err]).toEqual([1, expect.stringContaining('one of Foyer’s own files')]);
  }
  expect(await exported('attendees', data)).toHaveLength(4);
});

test('with the data disk full, the hub is not ready, and can still be backed up and exported', async ({
  skip,
}) => {
  const [disk, elsewhere] = [scratchFolder(), scratchFolder()];
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=12m', 'tmpfs', disk]);
  skip(mounted.status !== 0, 'only root can make a small disk');
  onTestFinished(() => void spawnSync('umount', ['--lazy', disk]));
  cpSync(await initialisedFolder(guestFile(GUESTS)), disk, { recursive: true });
  const fill = (name: string) =>
    expect(() => writeFileSync(join(disk, name), Buffer.alloc(13 * 2 ** 20))).toThrow('ENOSPC');
  const hub = await serving(['--data', disk]);
  fill('filler');
  expect((await fetch(`${hub.match}/readyz`)).status).toBe(503);
  await hub.stop();
  fill('more');

  const [backup, list] = [join(elsewhere, 'a.foyer-backup'), join(elsewhere, 'a.csv')];
  expect(await foyer(['backup', backup, '--data', disk])).toMatchObject({ status: 0 });
  expect(await foyer(['export', 'attendees', '--out', list, '--data', disk])).toMatchObject({
    status: 0,
  });
  expect(readFileSync(list, 'utf8')).toContain('MARIA-01');
  expect((await foyer(['restore', backup, '--dry-run', '--data', elsewhere])).out).toContain(
    'tickets 4',
  );
  const before = readdirSync(disk);
  const refused = await foyer([
    'export',
    'attendees',
    '--out',
    join(disk, 'a.csv'),
    '--data',
    disk,
  ]);
  expect([refused.status, readdirSync(disk)]).toEqual([1, before]);
});

test('what Foyer keeps and writes is for its owner alone, and no password crosses a network in clear', async () => {
  const data = await initialisedFolder();
  const [database, list] = [join(data, 'hub.db'), join(scratchFolder(), 'a.csv')];
  chmodSync(data, 0o755);
  chmodSync(database, 0o644);
  await foyer(['export', 'attendees', '--out', list, '--data', data]);
  expect([data, database, list].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ]);
  expect(await foyer(['serve', '--host', '0.0.0.0', '--data', data])).toMatchObject({
    status: 1,
    err: expect.stringContaining('--tls-cert'),
  });
});
