import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_FOLDER } from '#server/platform/http/renderer-route.ts';
import { DEFAULT_ICON_PATH } from '#shared/site.ts';
import type { SiteView } from './site-view.ts';

const ICON_SIDE = 512;

/** What a browser needs to install the site as an app. */
export function manifestOf(site: SiteView): object {
  return {
    id: '/',
    start_url: '/',
    display: 'standalone',
    name: site.name,
    short_name: site.shortName ?? site.name,
    description: site.claim ?? undefined,
    lang: site.defaultLang,
    theme_color: site.themeColor ?? site.primaryColor,
    background_color: site.platformStyle === 'dark' ? '#1a1b1e' : '#f4f5f8',
    icons: [
      site.appIcon
        ? { src: site.appIcon, sizes: 'any' }
        : { src: DEFAULT_ICON_PATH, sizes: `${ICON_SIDE}x${ICON_SIDE}`, type: 'image/png' },
      ...(site.maskableIcon ? [{ src: site.maskableIcon, sizes: 'any', purpose: 'maskable' }] : []),
    ],
    screenshots: site.screenshots.map((src) => ({ src })),
  };
}

/** Foyer's own icon as a PNG, since iPhones take no SVG for their home screen. */
export async function drawDefaultIcon(): Promise<Buffer> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const svg = await readFile(join(PACKAGE_FOLDER, 'resources/icon.svg'), 'utf8');
  const sized = svg.replace('<svg', `<svg width="${ICON_SIDE}" height="${ICON_SIDE}"`);
  const canvas = createCanvas(ICON_SIDE, ICON_SIDE);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(sized)), 0, 0);
  return canvas.encode('png');
}
