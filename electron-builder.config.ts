import type { Configuration } from 'electron-builder';

/** A package's files for other systems, and those that only its own authors need. */
const UNUSED = [
  '!**/*.{map,md,d.ts,d.mts,d.cts,flow}',
  '!node_modules/{electron-runtime,@electron,@electron-internal,@types}/**',
  '!node_modules/better-sqlite3/{deps,src}/**',
  '!node_modules/bwip-js/{barcode.ps,examples,fonts,src}{,/**}',
  '!node_modules/{xlsx,pdfkit}/{dist/xlsx.*,js/pdfkit.standalone.js}',
  `!node_modules/**/prebuilds/!(${process.platform}-*){,/**}`,
  '!node_modules/**/*-musl*{,/**}',
];

export default {
  appId: 'app.foyer.desk',
  directories: { output: 'dist', buildResources: 'dist/artwork' },
  files: ['out/**', 'resources/**', '!out/main/cli.js', ...UNUSED],
  // Native code cannot read from the archive.
  asarUnpack: ['resources/fonts/**', '**/*.node'],
  // Every native module ships N-API binaries, which Electron loads as they are.
  npmRebuild: false,
  electronLanguages: ['en-US', 'en-GB', 'it', 'en', 'en_GB'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableCookieEncryption: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  publish: null,
  linux: { target: 'dir', executableName: 'foyer-desk' },
  win: { target: 'nsis' },
  mac: {
    target: 'dmg',
    category: 'public.app-category.business',
    entitlements: 'scripts/package/entitlements.plist',
    entitlementsInherit: 'scripts/package/entitlements.plist',
    extendInfo: {
      NSCameraUsageDescription: 'Foyer reads tickets and joins video meetings with the camera.',
      NSMicrophoneUsageDescription: 'Foyer uses the microphone in video meetings.',
    },
  },
} satisfies Configuration;
