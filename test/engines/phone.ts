import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import type { Engine, Page } from './engine';

// Things on the screen, in XPath, which can find them by their words in any engine.
const startsWith = (words) => `starts-with(concat(normalize-space(), " "), "${words} ")`;
const control = (words) => `//*[self::button or self::a or self::label][${startsWith(words)}]`;
const key = (number) => `//*[contains(@class, "request")]//button[${startsWith(number)}]`;
export const named = (name) => `//*[@aria-label="${name}" or @id=//label[.="${name}"]/@for]`;
export const TITLE = '//h1';
export const UNDO = `${control('Undo')}/@title`;
export const SCREEN = '//body';

/** A browser with a profile of its own, used as a player would use it. */
export class Phone {
  page: Page;
  private readonly profile = mkdtempSync(join(tmpdir(), 'firefight-profile-'));

  constructor(private readonly engine: Engine) {}

  /** Starts the browser, quitting it first if it is running. */
  async open() {
    await this.page?.close();
    this.page = await this.engine.launch(this.profile);
  }

  async discard() {
    await this.page?.close();
    await rm(this.profile, { recursive: true, maxRetries: 5 });
  }

  /** Taps controls one after another. A number is a key of the pad, whatever its caption. */
  async tap(...names: (string | number)[]) {
    for (const name of names) {
      const xpath = typeof name === 'number' ? key(name) : control(name);
      let spot = null;
      const findSpot = async () => {
        spot = await this.ask(spotOf, xpath);
        return spot;
      };
      await expect.poll(findSpot, `“${name}” can be tapped`).not.toBeNull();
      // Any sooner, and the app would take it for the second half of a double tap.
      await setTimeout(350);
      const before = await this.read(SCREEN);
      await this.page.press(spot.x, spot.y);
      await expect.poll(() => this.read(SCREEN), `“${name}” is answered`).not.toBe(before);
    }
  }

  read(xpath: string) {
    return this.ask(textOf, xpath);
  }

  /** Waits for the text to pass the matcher that follows. */
  expectText(xpath: string) {
    return expect.poll(() => this.read(xpath), xpath);
  }

  /** Saves a screenshot, and fails if the screen shows a problem or scrolls sideways. */
  async photograph(name: string) {
    await writeFile(test.info().outputPath(`${name}.png`), await this.page.screenshot());
    const overflow = await this.page.evaluate(
      'document.documentElement.scrollWidth - document.documentElement.clientWidth',
    );
    expect.soft(overflow, `pixels of sideways scroll on ${name}`).toBe(0);
    expect.soft(await this.read('//*[@role="alert"][not(@hidden)][normalize-space()]')).toBe('');
  }

  private ask<Answer>(question: (element) => Answer, xpath: string) {
    const element = `document.evaluate(${JSON.stringify(xpath)}, document).iterateNext()`;
    return this.page.evaluate(`(${question})(${element})`) as Promise<Answer>;
  }
}

// These two run in the page.

function textOf(element) {
  return element?.value || element?.textContent || '';
}

/** Its middle, once it is enabled and nothing covers it. */
function spotOf(element) {
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}
