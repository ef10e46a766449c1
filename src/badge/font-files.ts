import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

/** Filled by the build from the packages named below. */
export const FONT_FOLDER = join(
  // In the packaged app they lie beside its archive, which native code cannot read.
  dirname(findPackageJSON(import.meta.url) ?? '.').replace(/app\.asar$/, 'app.asar.unpacked'),
  'resources/fonts',
);

export interface FontFile {
  source: string;
  family: string;
  weight: '400Regular' | '700Bold';
  file: string;
}

const font = (source: string, family: string, weights: FontFile['weight'][]): FontFile[] =>
  weights.map((weight) => ({ source, family, weight, file: `${family}_${weight}.ttf` }));

const BOTH: FontFile['weight'][] = ['400Regular', '700Bold'];

/** In the order in which they are tried. Chinese, Japanese and Korean are large, so one weight. */
export const FONT_FILES: FontFile[] = [
  ...font('noto-sans', 'NotoSans', BOTH),
  ...font('noto-sans-arabic', 'NotoSansArabic', BOTH),
  ...font('noto-sans-hebrew', 'NotoSansHebrew', BOTH),
  ...font('noto-sans-devanagari', 'NotoSansDevanagari', BOTH),
  ...font('noto-sans-bengali', 'NotoSansBengali', BOTH),
  ...font('noto-sans-tamil', 'NotoSansTamil', BOTH),
  ...font('noto-sans-thai', 'NotoSansThai', BOTH),
  ...font('noto-sans-sc', 'NotoSansSC', ['400Regular']),
  ...font('noto-sans-kr', 'NotoSansKR', ['400Regular']),
  ...font('noto-sans-symbols-2', 'NotoSansSymbols2', ['400Regular']),
];
