import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/**
 * electron-vite builds for Electron alone: with a relative base, which breaks deep links such as
 * /ticket/scan, and for the newest Chrome, which leaves phones out.
 */
const forBrowsersToo: Plugin = {
  name: 'foyer:for-browsers-too',
  enforce: 'post',
  config(config) {
    config.base = '/';
    config.build = { ...config.build, target: ['chrome120', 'safari17.4', 'firefox128'] };
  },
};

/** Builds the service worker. The hub serves each site's manifest, and the app registers the worker. */
const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'service-worker.ts',
  manifest: false,
  injectRegister: false,
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['index.html', 'assets/*.{js,css,svg}', 'assets/inter-latin-*.woff2'],
    // Large, and of no use without the hub: a phone fetches these only if it needs them.
    globIgnores: ['assets/{decoder-worker,DashboardPage,OverviewPage,BarChart,DesignerPage}-*'],
  },
});

/** What every page needs, in one file: it compresses better than a hundred small ones. */
const FRAME = {
  name: 'frame',
  tags: ['$initial' as const],
  // The first page only passes through this one, to reach its own operations.
  test: (id: string) => !id.endsWith('generated/graphql.ts'),
  includeDependenciesRecursively: false,
};

/** The hub sends these to browsers in place of the plain files. */
const gzippedCopies: Plugin = {
  name: 'foyer:gzipped-copies',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css|wasm)$/.test(file)))
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name))));
  },
};

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          'embedded-hub': 'src/server/embedded.ts',
          'pool-thread': 'src/server/platform/pool-thread.ts',
        },
        preserveEntrySignatures: 'strict',
        output: { chunkFileNames: 'chunk-[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [react(), forBrowsersToo, gzippedCopies, serviceWorker],
    build: {
      minify: true,
      rolldownOptions: {
        output: { codeSplitting: { groups: [FRAME] } },
      },
    },
  },
});
