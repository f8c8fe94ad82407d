import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/name-missing-programs.ts',
    // Tests of several parts spend much of their time waiting, so one more worker than cores keeps them busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      {
        test: {
          name: 'unit',
          isolate: false,
          include: ['{shared,server,client}/src/**/*.test.ts'],
          setupFiles: 'tests/support/seed-properties.ts',
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'system',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', '**/node_modules/**'],
          setupFiles: 'tests/support/seed-properties.ts',
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        test: {
          name: 'browser',
          isolate: false,
          include: [process.env.PICTURES ? 'tests/pictures/pictures.ts' : 'tests/browser/**/*.test.ts'],
          setupFiles: 'tests/support/close-browser.ts',
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
