import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const onPath = (name: string) =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));

/** The headless shell takes a third of the work, but has no notifications and no screen to share. */
export function launchChromium({ flags = [] as string[], whole = false } = {}) {
  const shell = whole ? undefined : onPath('chromium-headless-shell');
  const executablePath = process.env.FOYER_CHROMIUM ?? shell ?? onPath('chromium');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...flags] });
}
