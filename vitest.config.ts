import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };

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
      {
        extends: true,
        test: { name: 'sqlite', include: ['tests/server/**/*.test.ts'], ...patient },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: ['tests/server/**/*.test.ts'],
          globalSetup: 'tests/support/postgres-cluster.ts',
          ...patient,
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.ts'],
          globalSetup: 'tests/support/display.ts',
          // One window at a time: keystroke timing tells a scanner from a person.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          ...patient,
          testTimeout: 120_000,
        },
      },
    ],
  },
});
