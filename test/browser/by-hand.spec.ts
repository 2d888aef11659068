// A fight under each rule set and turn order, played by thumb. Every scroll is written out.
import { openSampleMap, passUntil, place, readout, spotOf } from './support/hex-map';
import { expect, test } from './support/phone';
import { button, figure, openTab, result, sitDown } from './support/taps';

const option = (page, name) => page.getByRole('radio', { name });
const digit = (page, name) => page.locator('.number .keypad').getByRole('button', { name });
const acting = (page) => page.getByText('Acting now').first();

// The app's dice are seeded, so that every run meets the same screens.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let seed = 2020;
    crypto.getRandomValues = (array) => {
      for (let index = 0; index < array.length; index++) {
        seed = (seed * 48271) % 2147483647;
        array[index] = seed;
      }
      return array;
    };
  }),
);

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 740 },
]) {
  test.describe(`at ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test('FNFF the Third: a shot against 15, a wound, and Undo', async ({ page, hand }) => {
      await sitDown(page, 'FNFF the Third');
      await hand.tap('Roll initiative', 4, 'Attack', option(page, /^Point blank/), 'Difficulty');
      await hand.tap(figure(page, 'Difficulty'), digit(page, '1'), digit(page, '5'), 'OK');
      await expect(figure(page, 'Difficulty')).toHaveValue('15');
      await hand.tap(5);
      await expect(result(page)).toContainText('against 15');

      await hand.tap('Take a hit', 4, 3, 4, 2, 1);
      await expect(result(page)).toContainText('2 boxes (torso)');
      await hand.tap('Undo');
      await expect(figure(page, 'Wound penalty')).toHaveText('0');

      await hand.tap('Act');
      await expect(page.getByText('you act on 3')).toBeVisible();
      await hand.tap('Act', 'Attack');
      await hand.find(page.getByText(/No action is left/));
    });

    test('Classic FNFF: a burst, a mortal wound and its saves', async ({ page, hand }) => {
      await sitDown(page, 'Classic FNFF');
      await hand.tap('Roll initiative', 4, 'Attack', option(page, 'SMG'), option(page, 'Burst'));
      await hand.tap(5, 4, 3, 12, 9, 5);
      await expect(result(page)).toContainText('2 hits: torso 14; left leg 7');

      await hand.tap('Take a hit', 7, 15, 0, 7, 2, 6);
      await expect(result(page)).toContainText('Right leg: 13 damage. Mortal 0');
      await hand.tap('Death save', 3);
      await expect(result(page)).toContainText('rolled 3');
      await hand.tap('All actions');
      await hand.scrollTo('Mark stabilised');
      await hand.tap('Mark stabilised');
      await expect(button(page, 'Death save')).toBeHidden();
    });

    test('Quick Damage Classes: a shot, a daze, bleeding and first aid', async ({ page, hand }) => {
      await sitDown(page, 'Quick Damage Classes');
      await hand.tap('Attack', 11);
      await expect(result(page)).toContainText('22 to hit, DC 4');

      await hand.tap('Take a hit', 9, 12, 0, 4);
      await expect(result(page)).toContainText('Stomach: 11 HDC');
      await hand.tap('Bleed for a round');
      await expect(page.getByText('Critical · 12 of 15')).toBeVisible();
      await hand.tap('Lose the action', 'All actions');
      await hand.scrollTo(/^First aid/);
      await hand.tap(/^First aid/, 11);
      await expect(result(page)).toContainText('the bleeding stops');
    });

    test('TranzFuzion: an open-ended shot, and a wound that bleeds', async ({ page, hand }) => {
      await sitDown(page, 'TranzFuzion');
      await hand.tap('Attack', 90, 7, 10, 2);
      await expect(result(page)).toContainText('156 to hit, DC 4');

      await hand.tap('Take a hit', option(page, /Attack total/), 1, 5, 6, 'Enter', 2);
      await expect(result(page)).toContainText('10 Hits. Injured');
      await hand.tap('Bleed for a round');
      await expect(page.getByText('18 of 30 left').first()).toBeVisible();
    });

    test('descriptive wounds in the pool: a parry, a riposte and a wound', async ({
      page,
      hand,
    }) => {
      await sitDown(page, 'Descriptive wounds', 'Initiative pool');
      await hand.tap('Take a hit', 3, 14, 13);
      await expect(figure(page, 'Wound penalty')).toHaveText('−4');
      await hand.tap('All actions');
      await hand.scrollTo(/^Push past the pain/);
      await hand.tap(/^Push past the pain/, 12);
      await expect(figure(page, 'Wound penalty')).toHaveText('0');

      await hand.tap('Take a hit', option(page, /Attack total/), option(page, 'Other lethal'));
      await hand.tap(option(page, 'Parry'), 18, 12);
      await expect(result(page)).toContainText('Missed: 18 against 22');
      await hand.tap('Attack', option(page, 'Knife'), option(page, /^Forced 0 points/), 10);
      await expect(result(page)).toContainText('16 to hit');
    });

    for (const [rules, ...settings] of [
      ['FNFF the Third'],
      ['Classic FNFF'],
      ['TranzFuzion'],
      ['Descriptive wounds', 'Initiative pool'],
    ]) {
      test(`${rules}, refereed: an attack, and the next to act`, async ({ page, hand }) => {
        await sitDown(page, rules, ...settings);
        await openTab(page, 'Fight');
        await hand.tap('Sample fight');
        await hand.find(acting(page));
        await hand.tap(
          'Attack',
          page.getByRole('group', { name: 'Target' }).getByRole('radio').last(),
        );
        await hand.tap('Roll for me');
        // An NPC may be first to act, and wound a player.
        await expect(async () => {
          if (await page.getByRole('heading', { name: 'Spend Luck?' }).isVisible())
            await hand.tap(0);
          await expect(result(page)).toContainText(/At .+: /, { timeout: 1000 });
        }).toPass();
        await hand.tap(/^Next/);
        await hand.find(acting(page));
      });
    }

    test('hex phases: out of cover, a shot, and back', async ({ page, hand }) => {
      await openSampleMap(page);
      await place(page, { Vesper: 'G8', 'Ganger 1': 'L7' });
      await passUntil(page, 'first move', 'Vesper');
      await hand.tap(await spotOf(page, 'G7'), 'Move here');
      await expect(readout(page)).toContainText('Vesper. G7');
      await hand.tap('End move');
      await expect(page.locator('header')).not.toContainText('first move Vesper');

      await passUntil(page, 'attack', 'Vesper');
      await hand.tap(await spotOf(page, 'L7'), 'Attack', 9);
      await expect(result(page)).toContainText('Ganger 1');
      await hand.tap('End attack');
      await expect(page.locator('header')).toContainText('second move Vesper');
      await hand.tap(await spotOf(page, 'G8'), 'Move here');
      await expect(figure(page, 'MP left')).toHaveText('10');
    });
  });
}
