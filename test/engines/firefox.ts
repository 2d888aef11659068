import puppeteer from 'puppeteer-core';
import { type Engine, findProgram, PHONE_SIZE } from './engine';

const NAMES = process.env.FIREFOX ? [process.env.FIREFOX] : ['firefox-esr', 'firefox'];
const ADVICE =
  'Install Firefox (on Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path.';

export const firefox: Engine = {
  name: 'Firefox',
  keepsProfile: true,
  async launch(profile) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram(NAMES, ADVICE),
      userDataDir: profile,
      defaultViewport: PHONE_SIZE,
      timeout: 120_000,
    });
    const page = await browser.newPage();
    return {
      version: await browser.version(),
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      press: (x, y) => page.mouse.click(x, y),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
