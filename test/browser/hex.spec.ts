import {
  choose,
  drag,
  openSampleMap,
  passUntil,
  place,
  playHexes,
  readout,
  showWholeMap,
  spotOf,
  tapHex,
} from './support/hex-map';
import { expect, expectAccessible, offlineReady, test } from './support/phone';
import { button, figure, openTab, result, tap } from './support/taps';

async function moveTo(page, hex) {
  await tapHex(page, hex);
  await button(page, 'Move here').click();
  await expect(readout(page)).toContainText(`Vesper. ${hex}`);
}

for (const rules of ['FNFF the Third', 'Classic FNFF']) {
  test(`${rules}: out of cover, shoot, and back into cover`, async ({ page }) => {
    await openSampleMap(page, rules);
    await place(page, { Vesper: 'G8', 'Ganger 1': 'L7' });
    await passUntil(page, 'first move', 'Vesper');
    await tapHex(page, 'L7');
    await expect(readout(page)).toContainText('No line of sight');
    await moveTo(page, 'G7');
    await button(page, 'End move').click();
    await expect(page.locator('header')).not.toContainText('first move Vesper');

    await passUntil(page, 'attack', 'Vesper');
    await tapHex(page, 'L7');
    await expect(readout(page)).toContainText('5 hexes · 15 m · Medium · In sight, no cover');
    await expectAccessible(page);
    await button(page, 'Attack').click();
    await expect(figure(page, 'Metres')).toHaveValue('15');
    await expect(page.getByRole('radio', { name: /^Medium/ })).toBeChecked();
    await button(page, '9').click();
    // Classic leaves the weapon's dice to the attacker.
    await expect(result(page).or(button(page, 'Back'))).toBeVisible();
    if (await button(page, 'Back').isVisible()) await button(page, 'Roll for me').click();
    await expect(result(page)).toContainText('Ganger 1');
    await expect(figure(page, 'MP left')).toHaveText('11');
    await button(page, 'End attack').click();

    await expect(page.locator('header')).toContainText('second move Vesper');
    await moveTo(page, 'G8');
    await expect(figure(page, 'MP left')).toHaveText('10');
    await expect(figure(page, 'Hexes left')).toHaveText('4');
    await button(page, 'End move').click();
    await button(page, 'New turn').click();
    await expect(figure(page, 'Turn')).toHaveText('2');
  });

  test(`${rules}: a grenade catches two, and one undo takes it back`, async ({ page }) => {
    await openSampleMap(page, rules);
    await place(page, { Vesper: 'F6', 'Ganger 1': 'J7', 'Ganger 2': 'L7' });
    await passUntil(page, 'first move', 'Vesper');
    await button(page, 'Blast').click();
    await showWholeMap(page);
    await tapHex(page, 'K7');
    await expect(readout(page)).toContainText('Grenade at K7 catches Ganger 1, Ganger 2');
    await expectAccessible(page);
    await button(page, 'Resolve').click();
    await button(page, '9').click();
    await expect(page.getByRole('heading', { name: 'Ganger 1: Location' })).toBeVisible();
    await button(page, 'Roll for me').click();
    await expect(result(page)).toContainText('Grenade at K7: catches Ganger 1, Ganger 2');
    await expect(result(page).getByRole('listitem')).toContainText([
      'on target',
      'Ganger 1: ',
      'Ganger 2: ',
    ]);
    await expect(figure(page, 'MP left')).toHaveText('12');
    await expect(page.locator('.map-sheet')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(figure(page, 'MP left')).toHaveText('18');
    await expect(page.locator('.map-token.map-unhurt')).toHaveCount(13);
  });
}

test('with real miniatures, Play prices every action and says why one is refused', async ({
  page,
}) => {
  await playHexes(page);
  await page.getByRole('link', { name: 'Play' }).click();
  await button(page, 'All actions').click();
  await button(page, 'Rough 2 MP').click();
  await button(page, 'Fall prone 4 MP').click();
  await expect(figure(page, 'MP left')).toHaveText('12');
  await button(page, 'Crawl 6 MP').click();
  await expect(figure(page, 'MP left')).toHaveText('6');
  await expect(figure(page, 'Hexes left')).toHaveText('4');
  await expectAccessible(page);
  await button(page, 'Snap shot 4 MP').click();
  await button(page, '5').click();
  await expect(figure(page, 'MP left')).toHaveText('2');
  await button(page, 'Stand 6 MP').click();
  await expect(page.getByRole('alert')).toContainText('Needs 6 MP, with 2 left.');
});

test('the map is played by keyboard, or from lists, and warns of a dear move', async ({ page }) => {
  await openSampleMap(page);
  await place(page, { Vesper: 'F13' });
  await passUntil(page, 'first move', 'Vesper');
  await page.getByRole('application', { name: 'Map' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(readout(page)).toContainText('G13 · Clear. 1 MP · 1 hex');
  await page.keyboard.press('Enter');
  await expect(readout(page)).toContainText('Vesper. G13');

  await button(page, 'Fall prone 4 MP').click();
  await button(page, 'Find').click();
  await page.getByLabel('Column').selectOption({ label: 'I' });
  await expect(readout(page)).toContainText('Leaves 1 MP: too little to attack.');
  await expectAccessible(page);
});

test('the map pans under one finger and zooms under two', async ({ page }) => {
  await openSampleMap(page);
  await place(page, { Vesper: 'G8' });
  await passUntil(page, 'first move', 'Vesper');
  const span = async () => (await spotOf(page, 'I8')).x - (await spotOf(page, 'G8')).x;
  const before = await span();
  const at = (x) => ({ x, y: 300 });
  await drag(page, [at(170), at(145)], [at(220), at(245)]);
  await expect.poll(span).toBeCloseTo(2 * before, 0);

  const start = await spotOf(page, 'G8');
  await drag(page, [at(200), { x: 150, y: 340 }]);
  await expect
    .poll(() => spotOf(page, 'G8'))
    .toEqual({
      x: expect.closeTo(start.x - 50, 0),
      y: expect.closeTo(start.y + 40, 0),
    });
  await expect(readout(page)).toContainText('Vesper. G8');
});

test('the referee paints, resizes and saves a map, and lays it out again', async ({ page }) => {
  const blank = { width: 16, height: 16 };
  await openSampleMap(page, undefined, 'Blank map');
  await choose(page, 'Paint');
  await showWholeMap(page);
  await drag(page, [await spotOf(page, 'C8', blank), await spotOf(page, 'H8', blank)]);
  await choose(page, 'Cover');
  await page.getByLabel('Cover SP').selectOption({ label: 'SP 25, Brick' });
  await tapHex(page, 'C10', blank);
  await expect(readout(page)).toContainText('C10 · Cover SP 25');
  await choose(page, 'Level');
  await button(page, 'Paint here').click();
  await expect(readout(page)).toContainText('C10 · Cover SP 25 · level 1');
  await expectAccessible(page);

  await choose(page, 'Maps');
  await figure(page, 'Width').fill('61');
  await expect(page.getByRole('alert')).toContainText('from 1 to 60');
  await figure(page, 'Width').fill('20');
  await button(page, 'Resize to 20 × 16').click();
  await page.getByLabel('Map name').fill('Docks');
  await button(page, 'Save map').click();
  await expectAccessible(page);
  await button(page, 'Put away').click();
  await expect(page.getByRole('heading', { name: 'Choose a map' })).toBeVisible();
  await page.reload();
  await button(page, 'Docks 20 × 16 hexes').click();
  await showWholeMap(page);
  await tapHex(page, 'F8', { width: 20, height: 16 });
  await expect(readout(page)).toContainText('F8 · Wall');
});

test('a grenade that goes wide into a wall says so, and takes real dice', async ({ page }) => {
  await openSampleMap(page, 'Classic FNFF');
  await place(page, { Vesper: 'F6', 'Ganger 1': 'L7' });
  await passUntil(page, 'first move', 'Vesper');
  await tap(page, 'Blast');
  await showWholeMap(page);
  await tapHex(page, 'M7');
  // A miss, scattered east. Then the right leg, for 24 less SP 5 and BTM 2.
  await tap(page, 'Resolve', 2, 2, 7, 2, 4, 'Enter');
  await expect(result(page)).toContainText('Grenade at M7');
  await expect(result(page)).toContainText('bounces back off a wall to the east');
  await expect(result(page)).toContainText('Ganger 1: Right leg: 17 damage');
  await expect(result(page)).toContainText('takes the right leg. Death save needs 6 or under');
});

test('nobody is tended from afar, shoots from off the map or runs with no legs', async ({
  page,
}) => {
  await openSampleMap(page, 'Classic FNFF');
  await place(page, { Vesper: 'G7', 'Ganger 1': 'L7' });
  await openTab(page, 'Fight');
  await tap(page, /Ganger 1 /, 'Wounds and rolls', 'Light: all 40 boxes', 'Box 13');
  await expect(page.locator('header')).toContainText('Mortal');
  await openTab(page, 'Play');
  await tap(page, 'All actions', /^Stabilise/);
  await expect(page.getByRole('alert')).toContainText('5 hexes away');

  await tap(page, 'Close');
  await page.goto('./#/map');
  await tap(page, 'Edit');
  await page.getByLabel('In hand').selectOption({ label: 'Vesper' });
  await tap(page, 'Take off');
  await openTab(page, 'Play');
  await tap(page, 'Attack');
  await expect(page.getByRole('alert')).toContainText('Vesper is not on the map');

  await tap(
    page,
    'Close',
    'All actions',
    'Heal or correct',
    'Right leg lost',
    'Left leg lost',
    'Heal or correct',
  );
  await expect(figure(page, 'MP left')).toHaveText('6');
});

test('a smaller map says where its tokens went', async ({ page }) => {
  await openSampleMap(page);
  await button(page, 'Edit').click();
  await choose(page, 'Maps');
  await figure(page, 'Height').fill('10');
  await button(page, 'Resize to 14 × 10').click();
  await expect(result(page)).toContainText('Moved onto the smaller map: Vesper to ');
  await choose(page, 'Tokens');
  await expect(page.locator('.map-token')).toHaveCount(13);
});

test('the map loads only when it is opened, and opens offline', async ({ page, context }) => {
  await playHexes(page);
  await page.getByRole('link', { name: 'Fight' }).click();
  await button(page, 'Sample fight').click();
  await offlineReady(page);
  const hasMapCode = () =>
    page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('Zoom in'));
    });
  expect(await hasMapCode()).toBe(false);
  await context.setOffline(true);
  await button(page, 'Open the map').click();
  await button(page, /^Street/).click();
  await expect(page.locator('.map-token')).toHaveCount(13);
  expect(await hasMapCode()).toBe(true);
});

test('a group moves and attacks in one step each, at the token that was tapped', async ({
  page,
}) => {
  await playHexes(page, 'Classic FNFF');
  await openTab(page, 'Fight');
  await tap(page, 'New encounter', 'Add combatants');
  await page.getByText('Quick NPC or paper player').click();
  await tap(page, 'Raise MA', 'Add as a player', 'Raise How many');
  await page.getByLabel('Act as one group').check();
  await tap(page, '+ Guard × 2', /^Done \d/, 'Start', 'Player initiative', 2);
  await tap(page, 'Roll for NPCs', 'Open the map', /^Warehouse/);
  await place(page, { Player: 'G7', 'Guard 1': 'L7', 'Guard 2': 'K7' });
  await passUntil(page, 'first move', 'Guard');
  await tap(page, 'End move all 2');
  await expect(page.locator('header')).not.toContainText('first move Guard');
  await passUntil(page, 'attack', 'Guard');

  await showWholeMap(page);
  await tapHex(page, 'K7');
  await tap(page, /^Full auto/);
  await expect(page.locator('header:visible')).toContainText('at Guard 2');
  await tap(page, 'Close');
  await tapHex(page, 'G7');
  await tap(page, 'Attack all 2');
  // The app rolls for the second guard, and no die reaches 30 with a called shot.
  await page.getByRole('radio', { name: /^Extreme/ }).check();
  await tap(page, 'Called shot −4');
  await choose(page, 'Head');
  await tap(page, 2);
  await expect(result(page)).toContainText('Guard 2: At Player');
});
