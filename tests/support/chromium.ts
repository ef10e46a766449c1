import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

export function launchChromium(...flags: string[]) {
  const executablePath =
    process.env.FOYER_CHROMIUM ??
    process.env.PATH?.split(delimiter)
      .map((folder) => join(folder, 'chromium'))
      .find((file) => existsSync(file));
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...flags] });
}
