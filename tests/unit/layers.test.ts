import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#support/folders.ts';

function check(files: Record<string, string>) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return spawnSync(process.execPath, ['scripts/check-layers.ts', root], { encoding: 'utf8' });
}

const ONE_WAY = {
  'app/a/one.ts': "import { two } from '#server/app/b/two.ts';",
  'app/b/two.ts': "const { three } = await import('#server/app/c/deep/three.ts');",
  'app/c/deep/three.ts': "import { hub } from '#server/platform/hub.ts';",
};

test('folders may import downwards and one way', () => {
  expect(check(ONE_WAY)).toMatchObject({ status: 0, stderr: '' });
});

test('a circle of folders fails the check, even through other files and a type', () => {
  const back = "import type { Other } from '#server/app/a/other.ts';";
  const { status, stderr } = check({ ...ONE_WAY, 'app/c/four.ts': back });
  expect(status).toBe(1);
  expect(stderr).toMatch(/A circle:.*app\/c\/four.ts imports app\/a\/other.ts/s);
});

test('so does an import from a layer above', () => {
  const { status, stderr } = check({
    'door/a/one.ts': "import type { X } from '#server/jobs.ts';",
  });
  expect([status, stderr]).toEqual([1, 'door/a/one.ts imports jobs.ts, from a layer above\n']);
});
