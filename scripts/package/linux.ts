// Made with the system's tar and dpkg-deb, since electron-builder would download tools for these.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import manifest from '#package.json' with { type: 'json' };
import { root } from '../launcher/places.js';
import { ELECTRON_LIBRARIES } from '../launcher/system.js';

const { name, version, description } = manifest;
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Foyer
Comment=${description}
Exec=foyer-desk
Icon=foyer
Categories=Office;
StartupWMClass=Foyer
`;

const CONTROL = `Package: ${name}
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: The Foyer maintainers
Section: misc
Priority: optional
Depends: ${ELECTRON_LIBRARIES.map(({ debian }) => debian).join(', ')}
Description: ${description}
`;

export function makeTarball(app: string, output: string): string {
  const folder = `${name}-${version}`;
  const file = join(output, `${folder}-linux-${process.arch}.tar.gz`);
  const renaming = `--transform=s/^${basename(app)}/${folder}/`;
  execFileSync('tar', [
    '-czf',
    file,
    '--owner=0',
    '--group=0',
    renaming,
    '-C',
    dirname(app),
    basename(app),
  ]);
  return file;
}

export function makeDeb(app: string, output: string): string {
  const tree = join(output, 'deb');
  rmSync(tree, { recursive: true, force: true });
  function place(path: string): string {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  }
  cpSync(app, place('opt/foyer'), { recursive: true });
  // Chromium's sandbox needs this where the system forbids user namespaces.
  chmodSync(place('opt/foyer/chrome-sandbox'), 0o4755);
  symlinkSync('/opt/foyer/foyer-desk', place('usr/bin/foyer-desk'));
  cpSync(
    join(root, 'resources/icon.svg'),
    place('usr/share/icons/hicolor/scalable/apps/foyer.svg'),
  );
  cpSync(
    join(root, 'resources/70-foyer-printers.rules'),
    place('usr/lib/udev/rules.d/70-foyer-printers.rules'),
  );
  cpSync(join(root, 'LICENSE'), place('usr/share/doc/foyer/copyright'));
  writeFileSync(place('usr/share/applications/foyer.desktop'), DESKTOP_ENTRY);
  writeFileSync(place('DEBIAN/control'), CONTROL);

  const file = join(output, `${name}_${version}_${ARCHITECTURE}.deb`);
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '--build', tree, file]);
  rmSync(tree, { recursive: true });
  return file;
}
