import { DAMAGE_RULES, TURN_ORDERS } from '../../src/rules/registry';
import { offlineReady } from '../browser/support/phone';
import {
  button,
  choose,
  clickDeliberately,
  neverFumble,
  openTab,
  tap,
} from '../browser/support/taps';
import { report, test } from './beside';
import { hostApp } from './hosts';
import { sample, spreadOf, timeTap } from './measure';

const TABLES = Object.values(DAMAGE_RULES).flatMap(({ name, orders }) =>
  orders.map((order) => [name, TURN_ORDERS[order].name]),
);

/** Marks a box, or spends Luck under rules whose tracks are bars. */
function timeBox(page) {
  const box = page.locator('button.box').first().or(button(page, 'Spend Luck')).first();
  return timeTap(box, '.content');
}

/** The last die of an attack, through storage and back to the result. */
async function timeDie(page) {
  await tap(page, 'Attack');
  await button(page, 'Roll for me').waitFor();
  return timeTap(button(page, 'Roll for me'), '.dock:has(.result)');
}

async function timeOdds(page) {
  await tap(page, 'Attack');
  await page.getByLabel('To hit', { exact: true }).waitFor();
  const modifiers = page.locator('.chip[aria-pressed]:visible');
  // A swordsman has no modifier at hand, and changes his weapon.
  const settings = (await modifiers.count())
    ? modifiers
    : page.getByRole('radio', { checked: false });
  return sample(() => timeTap(settings.first(), '.content'));
}

test.beforeEach(({ context }) => Promise.all([clickDeliberately(context), neverFumble(context)]));

for (const [damage, order] of TABLES) {
  test(`taps under ${damage}, ${order}`, async ({ page, emptyPage }) => {
    const app = await hostApp();
    await page.goto(`${app.url}#/new`);
    await choose(page, new RegExp(`^${damage}`));
    await tap(page, 'Sample character');
    await button(page, 'Take a hit').waitFor();
    await page.goto(`${app.url}#/table`);
    await page.getByRole('radio', { name: order }).click();
    await openTab(page, 'Play');
    await offlineReady(page);

    await report('A box', page, emptyPage, () => timeBox(page));
    await report('A die', page, emptyPage, () => timeDie(page));
    await openTab(page, 'Fight');
    await tap(page, 'Sample fight');
    await report('Next', page, emptyPage, () => timeTap(button(page, /^Next/), '.roster'));
    console.log(`  Odds, which are not stored: ${spreadOf(await timeOdds(page))} ms`);
    await app.stop();
  });
}
