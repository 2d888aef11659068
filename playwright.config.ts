import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const port = Number(process.env.PORT ?? 4180);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL,
    launchOptions,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
    actionTimeout: 10_000,
    screenshot: 'only-on-failure',
  },
  webServer: { command: `node bin/firefight.js --port ${port}`, url: baseURL },
});
