import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };

/** The end-to-end tests that type into the app's window. The others can run side by side. */
const IN_A_WINDOW = globSync('tests/e2e/*.test.ts').filter((file) =>
  readFileSync(file, 'utf8').includes('openApp('),
);
const endToEnd = {
  isolate: false,
  globalSetup: 'tests/support/display.ts',
  ...patient,
  testTimeout: 120_000,
};
/** Each test has a hub of its own, and loading the hub's code anew for each file takes minutes in all. */
const server = { include: ['tests/server/**/*.test.ts'], isolate: false, ...patient };

export default defineConfig({
  test: {
    maxWorkers: 2,
    // The schema and Yoga must share one copy of graphql, which only Node's own resolver gives.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...patient } },
      {
        extends: true,
        test: { name: 'devices', include: ['tests/devices/**/*.test.ts'], ...patient },
      },
      { extends: true, test: { name: 'sqlite', ...server } },
      {
        extends: true,
        test: { name: 'postgres', globalSetup: 'tests/support/postgres-cluster.ts', ...server },
      },
      {
        extends: true,
        test: {
          name: 'headless',
          include: ['tests/e2e/*.test.ts'],
          exclude: IN_A_WINDOW,
          ...endToEnd,
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: IN_A_WINDOW,
          // One window at a time: it must have the focus, and timing tells a scanner from a person.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          ...endToEnd,
        },
      },
    ],
  },
});
