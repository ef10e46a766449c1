// Builds the desktop app for this system into dist. With --folder-only, makes no installer.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from 'electron-builder';
import config from '../electron-builder.config.ts';
import { ensureElectron } from './launcher/electron.js';
import { root } from './launcher/places.js';
import { makeDeb, makeTarball } from './package/linux.ts';

const ICON_SIZE = 1024;

async function drawIcon(folder: string): Promise<void> {
  const svg = readFileSync(join(root, 'resources/icon.svg'), 'utf8');
  const sized = svg.replace('<svg ', `<svg width="${ICON_SIZE}" height="${ICON_SIZE}" `);
  const canvas = createCanvas(ICON_SIZE, ICON_SIZE);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(sized)), 0, 0);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'icon.png'), canvas.toBuffer('image/png'));
}

/** On Linux, the Electron that the tests ran on. Elsewhere electron-builder fetches its own. */
async function ownElectron(): Promise<{ electronDist?: string; electronVersion?: string }> {
  if (process.platform !== 'linux') return {};
  const electronDist = dirname(await ensureElectron());
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  return { electronDist, electronVersion };
}

/** A custom Electron comes with its sample app, which the official download leaves out. */
const afterExtract = ({ appOutDir }: { appOutDir: string }): void =>
  rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true });

const { values: options } = parseArgs({
  options: { out: { type: 'string', default: 'dist' }, 'folder-only': { type: 'boolean' } },
});
const output = resolve(options.out);
const buildResources = join(output, 'artwork');
await drawIcon(buildResources);
await build({
  projectDir: root,
  dir: options['folder-only'],
  publish: 'never',
  config: {
    ...config,
    ...(await ownElectron()),
    afterExtract,
    directories: { output, buildResources },
  },
});
if (process.platform === 'linux' && !options['folder-only']) {
  const app = join(
    output,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  console.log(makeTarball(app, output));
  console.log(makeDeb(app, output));
}
