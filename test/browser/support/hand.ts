import { expect, type Locator, type Page } from '@playwright/test';
import { button, padKey } from './taps';

interface Spot {
  x: number;
  y: number;
}
/** A button's name, a key of the pad, anything else on the page, or a bare spot. */
type Target = string | RegExp | number | Locator | Spot;

/** Milliseconds from one tap to the next. */
export const GAP = { deliberate: 400, double: 190 };

/**
 * A player's thumb. Playwright's own click scrolls to a control and waits until it is clear, which
 * no player's phone does. This taps by position, and fails on a control that is covered or out of
 * view. Its touches carry their own times, so a busy machine cannot stretch a double tap.
 */
export class Hand {
  private clock = 0;

  constructor(private readonly page: Page) {}

  async tap(...targets: Target[]) {
    for (const target of targets) await this.touch(await this.find(target), GAP.deliberate);
  }

  /** Taps one spot twice. `between` waits for whatever the second tap is meant to land on. */
  async doubleTap(target: Target, between?: () => Promise<unknown>, gap = GAP.double) {
    const spot = await this.find(target);
    await this.touch(spot, GAP.deliberate);
    await between?.();
    await this.touch({ x: spot.x + 3, y: spot.y - 2 }, gap);
  }

  /** Scrolls on purpose, until the target is in the middle or the page ends. */
  async scrollTo(target: string | RegExp | Locator) {
    await this.locate(target).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  }

  /** Where the target is, once a player could see and tap it. */
  async find(target: Target): Promise<Spot> {
    if (typeof target === 'object' && 'x' in target) return target;
    const control = this.locate(target);
    let seen: ReturnType<typeof lookAt>;
    const obstacle = async () => {
      seen = await control.evaluate(lookAt);
      return seen.obstacle;
    };
    await expect.poll(obstacle, `${control} can be tapped`).toBeUndefined();
    return seen.spot;
  }

  private locate(target: Exclude<Target, Spot>) {
    if (typeof target === 'number') return padKey(this.page, target);
    return typeof target === 'string' || target instanceof RegExp
      ? button(this.page, target)
      : target;
  }

  private async touch(spot: Spot, gap: number) {
    this.clock = (this.clock || Date.now()) + gap;
    const timestamp = this.clock / 1000;
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await send('touchStart', [spot]);
    await send('touchEnd', []);
    await screen.detach();
  }
}

/** Runs in the page. */
async function lookAt(element: Element) {
  const control = element.closest('label') ?? element;
  const middle = () => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const before = middle();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const spot = middle();
  const onTop = document.elementFromPoint(spot.x, spot.y);

  let obstacle: string | undefined;
  if (spot.x !== before.x || spot.y !== before.y) obstacle = 'moving';
  else if (element.matches(':disabled')) obstacle = 'disabled';
  else if (!onTop) obstacle = 'off the screen';
  else if (!control.contains(onTop)) obstacle = `covered by ${onTop.outerHTML.slice(0, 120)}`;
  return { spot, obstacle };
}
