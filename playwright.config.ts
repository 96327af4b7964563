import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/browser/chromium.ts';

// Workers read this file again, and must agree on the folder. Runs side by side must not.
process.env.LAB_RUN ??= String(process.pid);

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${process.env.LAB_RUN}`,
  forbidOnly: true,
  workers: process.env.LAB_URL ? 1 : 2,
  reporter: 'list',
  // No test measures time: these limits only end a run that hangs.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 720 }, launchOptions, screenshot: 'only-on-failure' },
});
