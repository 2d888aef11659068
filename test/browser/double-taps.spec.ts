import { GAP } from './support/hand';
import { openSampleMap, passUntil, place, readout, spotOf } from './support/hex-map';
import { expect, test } from './support/phone';
import {
  button,
  figure,
  openPart,
  openSample,
  openTab,
  padKey,
  result,
  sitDown,
  tap,
} from './support/taps';

const shown = (locator) => () => expect(locator).toBeVisible();
const undoNames = (page, step) => () => expect(button(page, 'Undo')).toHaveAttribute('title', step);

test('Attack opens the form and fires nothing, and Roll for me fires once', async ({
  page,
  hand,
}) => {
  await openSample(page);
  await hand.doubleTap('Attack', shown(button(page, 'Roll for me')));
  await hand.tap('Close');
  await expect(figure(page, 'Rounds left')).toContainText('8 of 8');

  await hand.tap('Attack');
  await hand.doubleTap('Roll for me', shown(button(page, 'Take a hit')));
  await hand.tap('Box 1');
  await expect(figure(page, 'Wound penalty')).toHaveText('−1');
  await expect(figure(page, 'Rounds left')).toContainText('7 of 8');
});

test('a die’s face answers one die', async ({ page, hand }) => {
  await openSample(page);
  await hand.tap('Take a hit');
  const location = page.getByRole('heading', { name: 'Location' });
  await hand.doubleTap(7, shown(location));
  await hand.find(padKey(page, 10));
  await expect(location).toBeVisible();
});

for (const [gap, penalty] of [
  [GAP.double, '−5'],
  [290, '−5'],
  [310, '−4'],
]) {
  test(`Box 5, tapped again after ${gap} ms, leaves ${penalty}`, async ({ page, hand }) => {
    await openSample(page);
    await hand.doubleTap('Box 5', undoNames(page, /5 boxes/), gap);
    await hand.tap('Spend Luck');
    await expect(figure(page, 'Luck left')).toHaveText('5');
    await expect(figure(page, 'Wound penalty')).toHaveText(penalty);
  });
}

test('a starter chip adds one, and a switch stays on', async ({ page, hand }) => {
  await sitDown(page, 'TranzFuzion');
  await openPart(page, 'Perks');
  const channels = page.getByLabel('This character channels');
  await hand.scrollTo(channels);
  await hand.doubleTap(channels, shown(button(page, 'Add a level')));
  await hand.find(channels);
  await expect(channels).toBeChecked();

  await page.goto('./#/new');
  await tap(page, 'New character');
  await page.getByRole('tab', { name: 'Arms' }).click();
  const chip = page.getByRole('button', { name: /^\+ .*pistol/ }).first();
  await hand.scrollTo(chip);
  await hand.doubleTap(chip, undoNames(page, /pistol/));
  await openTab(page, 'Play');
  await expect(button(page, /pistol .*\+\d/)).toHaveCount(1);
});

test('a link opens one screen', async ({ page, hand }) => {
  await openSample(page);
  await openTab(page, 'More');
  const title = page.getByRole('heading', { level: 1, name: 'Characters' });
  await hand.doubleTap(page.getByRole('link', { name: /^Characters/ }), shown(title));
  await hand.find('Manage Vesper');
  await expect(title).toBeVisible();
});

test('on the map a hex is only chosen, and End move ends one move', async ({ page, hand }) => {
  await openSampleMap(page);
  await place(page, { Vesper: 'G8' });
  await passUntil(page, 'first move', 'Vesper');
  await hand.doubleTap(await spotOf(page, 'G7'), shown(button(page, 'Move here')));
  await hand.tap('Move here');
  await expect(readout(page)).toContainText('Vesper. G7');

  const header = page.locator('header');
  await hand.doubleTap('End move', () => expect(header).not.toContainText('first move Vesper'));
  await hand.tap('Undo');
  await expect(header).toContainText('first move Vesper');
});

test('Act spends one action', async ({ page, hand }) => {
  await openSample(page);
  await tap(page, 'Roll initiative', 4);
  await hand.doubleTap('Act', undoNames(page, /Acted/));
  await hand.tap('Undo');
  await expect(page.getByRole('main')).toContainText('you act on 17, 10, 3');
  await undoNames(page, /Initiative/)();
});

test('Bleed bleeds one round, and A day of care is one day', async ({ page, hand }) => {
  await sitDown(page, 'TranzFuzion');
  await tap(page, 'Take a hit');
  await page.getByRole('radio', { name: /Attack total/ }).check();
  await tap(page, 1, 5, 6, 'Enter', 2);
  await expect(result(page)).toContainText('10 Hits');

  await tap(page, 'All actions');
  const undo = button(page, 'Undo');
  const wound = /10 Hits\. Injured/;
  for (const name of ['Bleed for a round', 'A day of care']) {
    await hand.scrollTo(name);
    await hand.doubleTap(name, () => expect(undo).not.toHaveAttribute('title', wound));
    await hand.scrollTo(undo);
    await hand.tap(undo);
    await expect(undo).toHaveAttribute('title', wound);
  }
});

test('a stepper and a digit count every tap, however quick', async ({ page, hand }) => {
  await openSample(page);
  await hand.doubleTap('Spend Luck');
  await expect(figure(page, 'Luck left')).toHaveText('4');

  await hand.tap('Take a hit', page.getByRole('radio', { name: /^Attack total/ }), 'Other number');
  await hand.doubleTap(1);
  await expect(figure(page, 'Entered')).toHaveText('11');
});

test('the keyboard is as quick as it likes, even straight after a double tap', async ({
  page,
  hand,
}) => {
  await openSample(page);
  await hand.doubleTap('Box 5', undoNames(page, /5 boxes/));
  await button(page, 'Box 5').press('Enter');
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await button(page, 'Box 5').press('Space');
  await expect(figure(page, 'Wound penalty')).toHaveText('−5');
});
