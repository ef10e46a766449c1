import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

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

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          'embedded-hub': 'src/server/embedded.ts',
          'guest-list-worker': 'src/server/formats/guest-list/guest-list-worker.ts',
        },
        preserveEntrySignatures: 'strict',
        // One flat folder, so that any chunk finds a worker's file beside itself.
        output: { chunkFileNames: 'chunk-[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [react(), forBrowsersToo],
    build: { minify: true },
  },
});
