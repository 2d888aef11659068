import { hexNamed } from '../../../src/rules/map/grid';
import { centreOf, pixelSize } from '../../../src/ui/map/layout';
import { expect } from './phone';
import { button } from './taps';

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const readout = (page) =>
  page.getByRole('region', { name: 'On the map' }).getByRole('status');

export async function playHexes(page, damageRules = 'FNFF the Third') {
  await page.goto('./#/play');
  await button(page, 'Sample character').click();
  await expect(button(page, 'Take a hit')).toBeVisible();
  await page.goto('./#/table');
  for (const name of [damageRules, 'Hex phases']) {
    await page.getByRole('radio', { name, exact: true }).click();
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  }
  await expect(page.getByRole('heading', { name: 'Hexes moved' })).toBeVisible();
}

export async function openSampleMap(page, damageRules = undefined, mapName = 'Warehouse') {
  await playHexes(page, damageRules);
  await page.getByRole('link', { name: 'Fight' }).click();
  await button(page, 'Sample fight').click();
  await button(page, 'Open the map').click();
  await button(page, new RegExp(`^${mapName}`)).click();
  await expect(page.getByRole('application', { name: 'Map' })).toBeVisible();
}

export async function showWholeMap(page) {
  for (let taps = 0; taps < 5; taps++) await button(page, 'Zoom out').click();
}

/** Where a hex is on the screen. The default size is the Warehouse's. */
export async function spotOf(page, name, grid = { width: 14, height: 17 }) {
  const sheet = await page.locator('.map-sheet').boundingBox();
  const zoom = sheet.width / pixelSize(grid).x;
  const { x, y } = centreOf(grid, hexNamed(grid, name));
  return { x: sheet.x + x * zoom, y: sheet.y + y * zoom };
}

export async function tapHex(page, name, grid = undefined) {
  const { x, y } = await spotOf(page, name, grid);
  await page.mouse.click(x, y);
}

/** Each finger goes in a straight line, from its first point to its second. */
export async function drag(page, ...fingers) {
  const browser = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function place(page, places) {
  await button(page, 'Edit').click();
  await showWholeMap(page);
  for (const [name, hex] of Object.entries(places)) {
    await page.getByLabel('In hand').selectOption({ label: name });
    await tapHex(page, hex);
    await expect(readout(page)).toContainText(`${name}. ${hex}`);
    await expect(page.getByLabel('In hand')).toHaveValue('0');
  }
  await button(page, 'Done').click();
}

/** Everyone else passes their whole turn, until this fighter is up in this phase. */
export async function passUntil(page, phase, name) {
  const subtitle = page.locator('header .note');
  for (;;) {
    const now = await subtitle.textContent();
    // In a tie, the buttons are for the first who is named.
    if (now.includes(`${phase} ${name}`)) return;
    await button(page, 'End turn').click();
    await expect(subtitle).not.toHaveText(now);
  }
}
