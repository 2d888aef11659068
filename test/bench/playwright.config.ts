import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config';

export default defineConfig({
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 30 * 60_000,
  reporter: 'list',
  outputDir: '../../test-results',
  use: { ...browserTests.use, actionTimeout: 60_000 },
});
