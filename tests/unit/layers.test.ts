import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from '#support/folders.ts';

const FORBIDDEN = {
  'src/shared/a.ts': 'node:fs',
  'src/shared/admission/b.ts': '#server/serve.ts',
  'src/badge/a.ts': '#main/index.ts',
  'src/server/app/x/a.ts': '../../../main/index.ts',
  'src/server/formats/a.ts': '#server/platform/hub.ts',
  'src/server/platform/a.ts': '#server/core/sites/editions.ts',
  'src/main/station/a.ts': 'electron',
  'src/main/shell/a.ts': '#server/serve.ts',
  'src/renderer/features/desk/a.ts': '#renderer/features/kiosk/Kiosk.tsx',
  'src/renderer/ui/a.ts': '#renderer/domain/site.ts',
  'src/cli/a.ts': 'kysely',
};
const ALLOWED = {
  'src/main/shell/b.ts': 'electron',
  'src/server/app/x/b.ts': '#badge/draw.ts',
};

test('the linter refuses an import that crosses the layers, and no other', () => {
  const project = scratchFolder();
  for (const file of ['oxlint.config.ts', 'package.json'])
    copyFileSync(join(ROOT, file), join(project, file));
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  for (const [file, source] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), `export { thing } from '${source}';\n`);
  }
  const { stdout } = spawnSync(
    join(ROOT, 'node_modules/.bin/oxlint'),
    ['--format', 'json', 'src'],
    { cwd: project, encoding: 'utf8' },
  );
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) =>
    code.includes('no-restricted-imports'),
  );
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(Object.keys(FORBIDDEN)));
});

test('the built command and hub run without Electron', () => {
  const files = new Set(['cli.js', 'embedded-hub.js']);
  const packages = new Set<string>();
  for (const file of files) {
    for (const [, source = ''] of readFileSync(join(ROOT, 'out/main', file), 'utf8').matchAll(
      /(?:from |import ?\(?)"([^"]+)"/g,
    )) {
      if (source.startsWith('./')) files.add(source.slice(2));
      else packages.add(source);
    }
  }
  expect(packages).toContain('fastify');
  expect([...packages].filter((name) => name.startsWith('electron'))).toEqual([]);
});
