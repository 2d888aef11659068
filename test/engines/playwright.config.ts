import { defineConfig } from '@playwright/test';

// Playwright only runs the test here: it cannot drive the browsers that people install.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
