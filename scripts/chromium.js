import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * How Playwright launches Chromium: the program that CHROMIUM names, else one on PATH, else
 * Playwright's own download. Playwright itself turns background networking and updates off.
 * @type {import('@playwright/test').LaunchOptions}
 */
export const launchOptions = {
  executablePath: process.env.CHROMIUM || findOnPath(),
  args: ['--disable-quic'],
};

/** @returns {string | undefined} */
function findOnPath() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
