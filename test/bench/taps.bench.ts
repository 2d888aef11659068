import { expect, test } from '@playwright/test';
import { DAMAGE_RULES, TURN_ORDERS } from '../../src/rules/registry';
import { button, choose, clickDeliberately, openTab, result, tap } from '../browser/support/taps';
import { hostApp, hostEmptyPage } from './hosts';
import { sample, settle, slowDown, spreadOf, timeTap } from './measure';

const TABLES = Object.values(DAMAGE_RULES).flatMap(({ name, orders }) =>
  orders.map((order) => [name, TURN_ORDERS[order].name]),
);

async function undo(page) {
  await tap(page, 'Undo');
  await settle(page);
}

/** Marks a box, or spends Luck under rules whose tracks are bars. */
async function timeBoxes(page) {
  const box = page.locator('button.box').first().or(button(page, 'Spend Luck')).first();
  return sample(async () => {
    const time = await timeTap(box, '.content');
    await undo(page);
    return time;
  });
}

/** The last die of an attack, through storage and back to the result. */
function timeDice(page) {
  return sample(async () => {
    await tap(page, 'Attack');
    await button(page, 'Roll for me').waitFor();
    await settle(page);
    const time = await timeTap(button(page, 'Roll for me'), '.dock:has(.result)');
    await expect(result(page)).toBeVisible();
    await undo(page);
    return time;
  });
}

function timeNext(page) {
  return sample(async () => {
    const time = await timeTap(button(page, /^Next/), '.roster');
    await undo(page);
    return time;
  });
}

async function timeOdds(page) {
  await tap(page, 'Attack');
  await page.getByLabel('To hit', { exact: true }).waitFor();
  return sample(() => timeTap(page.locator('.chip[aria-pressed]:visible').first(), '.content'));
}

test.beforeEach(({ context }) => clickDeliberately(context));

test('a tap on the empty page', async ({ page }) => {
  const empty = await hostEmptyPage();
  await page.goto(empty.url);
  await slowDown(page);
  const times = await sample(() => timeTap(button(page, 'Raise'), 'output'));
  console.log(`Median / 95th percentile, ms: ${spreadOf(times)}`);
  await empty.stop();
});

for (const [damage, order] of TABLES) {
  test(`taps under ${damage}, ${order}`, async ({ page }) => {
    const app = await hostApp();
    await page.goto(`${app.url}#/new`);
    await choose(page, new RegExp(`^${damage}`));
    await tap(page, 'Sample character');
    await button(page, 'Take a hit').waitFor();
    await page.goto(`${app.url}#/table`);
    await page.getByRole('radio', { name: order }).click();
    await openTab(page, 'Play');
    await slowDown(page);
    await button(page, 'Take a hit').waitFor();

    const [box, die] = [await timeBoxes(page), await timeDice(page)];
    await openTab(page, 'Fight');
    await tap(page, 'Sample fight');
    const [next, odds] = [await timeNext(page), await timeOdds(page)];
    console.log(
      `Median / 95th percentile, ms: box ${spreadOf(box)}, die ${spreadOf(die)}, next ${spreadOf(next)}, odds ${spreadOf(odds)}`,
    );
    await app.stop();
  });
}
