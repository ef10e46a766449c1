// Copies the badge fonts out of their packages, which hold every weight and are ten times the size.
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { FONT_FILES, FONT_FOLDER } from '#badge/font-files.ts';

const packages = join(import.meta.dirname, '../node_modules/@expo-google-fonts');

mkdirSync(FONT_FOLDER, { recursive: true });
for (const { source, weight, file } of FONT_FILES) {
  copyFileSync(join(packages, source, weight, file), join(FONT_FOLDER, file));
  copyFileSync(join(packages, source, 'LICENSE_FONT'), join(FONT_FOLDER, `${source}.LICENSE.txt`));
}
