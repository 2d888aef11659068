import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { linkFrom } from './support/links';
import { expect, expectAccessible, newPhone, offlineReady, test } from './support/phone';
import { addSkill, button, openPart, result, sitDown } from './support/taps';

const figure = (page: Page, name: string) => page.getByRole('status', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const cell = (page: Page, row: number, name: string) =>
  page.getByRole('group', { name: `Row ${row}`, exact: true }).getByLabel(name, { exact: true });

async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).click();
}

async function pick(page: Page, name: string | RegExp) {
  const choice = page.getByRole('radio', { name });
  await choice.click();
  await expect(choice).toBeChecked();
}

// Kestrel: REF 7, DEX 6, WILL 5, BODY 6, Firearms 6, Evade 4, a DC 4 pistol and a KD 8 jacket.

test('Quick Damage Classes: a shot, a wound that dazes and bleeds, and first aid', async ({
  page,
}) => {
  await sitDown(page, 'Quick Damage Classes');
  await tap(page, 'Attack', '11');
  await expect(result(page)).toContainText('22 to hit, DC 4');
  await expect(page.getByText('7 of 8 rounds')).toBeVisible();

  await tap(page, 'Take a hit', '9', '12 Stomach');
  await expectAccessible(page);
  await tap(page, /^0 /, '4');
  await expect(result(page)).toContainText('Stomach: 11 HDC');
  await expect(result(page)).toContainText('Dazed, and loses the next action: 19 against 21');
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await expectAccessible(page);

  await tap(page, 'Lose the action', 'Bleed for a round');
  await expect(page.getByText('Critical · 12 of 15')).toBeVisible();
  await tap(page, 'All actions', /^First aid/, '11');
  await expect(result(page)).toContainText('14 against 14, the bleeding stops');
  await expect(button(page, 'Bleed for a round')).toBeHidden();

  await page.reload();
  await tap(page, /^Undo/);
  await expect(button(page, 'Bleed for a round')).toBeVisible();
});

test('TranzFuzion: an open-ended shot, and a critical past the threshold, offline', async ({
  page,
  context,
}) => {
  await sitDown(page, 'TranzFuzion');
  await offlineReady(page);
  await context.setOffline(true);
  await page.reload();

  await tap(page, 'Attack', '90', '7', '10', '2');
  await expect(result(page)).toContainText('156 to hit, DC 4');

  await tap(page, 'Take a hit');
  await pick(page, /Attack total/);
  await expect(page.getByText('The Damage Chart is our stand-in.')).toBeVisible();
  await tap(page, '1', '5', '6', 'Enter', '2');
  await expect(result(page)).toContainText('156 less DV 54 is a result of 102');
  await expect(result(page)).toContainText('10 Hits. Injured, −2 to rolls, bleeding 2');
  await tap(page, 'Bleed for a round');
  await expect(page.getByText('18 of 30 left')).toHaveCount(2);
});

test('descriptive wounds: a named wound, pushed past for a round', async ({ page }) => {
  await sitDown(page, 'Descriptive wounds');
  await tap(page, 'Take a hit', '3', '14 Thigh', '13', 'All actions');
  await expect(page.getByText('Brutal wound, thigh: −2')).toBeVisible();
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await expectAccessible(page);

  await tap(page, /^Push past the pain/, '12');
  await expect(figure(page, 'Wound penalty')).toHaveText('0');
  await expect(page.getByText('46 of 50 left')).toBeVisible();
  await tap(page, 'End the push');
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
});

test('the pool, alone: a parry, a free riposte, and points that carry over', async ({ page }) => {
  await sitDown(page, 'Quick Damage Classes', 'Initiative pool');
  await expect(figure(page, 'Points left')).toHaveText('22');
  await tap(page, 'Take a hit');
  await pick(page, /Attack total/);
  await pick(page, 'Other lethal');
  await pick(page, 'Parry');
  await tap(page, '18', '12');
  await expect(result(page)).toContainText('Missed: 18 against 22');

  await tap(page, 'Attack');
  await pick(page, 'Knife');
  await pick(page, /^Forced 0 points/);
  await tap(page, '10');
  await expect(result(page)).toContainText('16 to hit');
  await expect(figure(page, 'Points left')).toHaveText('20');
  await tap(page, 'New turn');
  await expect(figure(page, 'Points left')).toHaveText('25');
});

test('the pool, refereed: the one who evades goes next, with a cheaper attack', async ({
  page,
}) => {
  await sitDown(page, 'Descriptive wounds', 'Initiative pool');
  await page.goto('./#/fight');
  await tap(page, 'Sample fight');
  const acting = page.getByRole('listitem').filter({ hasText: 'Acting now' });
  await expect(acting).toContainText('Boss');
  await tap(page, 'Attack');
  await pick(page, 'Kestrel');
  await expectAccessible(page);
  await tap(page, '3', '18');
  await expect(acting).toContainText('Riposte on Boss: 1 less');
  await expect(button(page, 'Next 4 points')).toBeVisible();

  await page
    .getByRole('listitem')
    .filter({ hasText: /^15\s*Boss/ })
    .click();
  await tap(page, 'Wounds and rolls', /Set Stun/);
  await field(page, 'Stun left').fill('0');
  await tap(page, 'Set Stun');
  await expect(page.getByText(/^Unconscious/).first()).toBeVisible();
  await page.goto('./#/fight');
  await expect(acting).toContainText('Kestrel');
  await expect(page.getByText('Riposte on Boss')).toHaveCount(0);
});

// With Dazed off, no player is asked about Luck, whatever the dice say.
const PLAIN_TABLES = { 'Quick Damage Classes': ['Off'], TranzFuzion: [], 'Descriptive wounds': [] };

for (const [rules, settings] of Object.entries(PLAIN_TABLES)) {
  test(`${rules}, refereed in plain order: an attack on the app’s dice spends the action`, async ({
    page,
  }) => {
    await sitDown(page, rules, ...settings);
    await page.goto('./#/fight');
    await tap(page, 'Sample fight');
    await expect(page.getByText('phase 1 of 4')).toBeVisible();
    await tap(page, 'Attack', 'Roll for me');
    await expect(result(page)).toContainText(/At .+: /);
    await expect(page.getByRole('listitem').filter({ hasText: 'Acted' })).toHaveCount(1);
  });
}

test('a chart with a gap is refused by row; a sound one is played, and can be reset', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await sitDown(page, 'TranzFuzion');
  await page.goto('./#/table');
  await tap(page, 'Edit the Damage Chart');
  await cell(page, 3, 'From').fill('63');
  await tap(page, 'Save the chart');
  await expect(page.getByRole('alert')).toContainText('Row 3: there is a gap');
  await expectAccessible(page);
  await tap(page, 'Cancel');
  await page.reload();
  await expect(page.getByText('our stand-in', { exact: true })).toBeVisible();

  await tap(page, 'Edit the Damage Chart');
  await cell(page, 2, 'Hits').fill(' +4 ');
  await tap(page, 'Save the chart');
  await expect(page.getByText('this table’s own')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.goto('./#/play');
  await tap(page, 'Take a hit', '51–60', '3');
  await expect(result(page)).toContainText('4 Hits');

  await page.goto('./#/table');
  await tap(page, 'Reset to the stand-in');
  await expect(page.getByText('our stand-in', { exact: true })).toBeVisible();
});

test('an edited chart, an attack and a backup cross between phones', async ({
  page: referee,
  browser,
}) => {
  const [player, spare] = [await newPhone(browser), await newPhone(browser)];
  await sitDown(referee, 'TranzFuzion');
  await sitDown(player, 'Quick Damage Classes');

  await test.step('the table’s link brings its rules and its chart', async () => {
    await referee.goto('./#/table');
    await tap(referee, 'Edit the Damage Chart');
    await cell(referee, 2, 'Hits').fill('4');
    await cell(referee, 2, 'Bleed').fill('3');
    await tap(referee, 'Save the chart');
    await expect(referee.getByText('this table’s own')).toBeVisible();
    await player.goto(await linkFrom(referee, 'Send these rules as a link'));
    await tap(player, 'Use these rules');
    await expect(player.getByText('this table’s own')).toBeVisible();
  });

  await test.step('a sent attack is read from that chart', async () => {
    await referee.goto('./#/play');
    // AV 47 and a roll of 62, less DV 54, is on the edited row. The stand-in's has 2 Hits.
    await tap(referee, 'Attack', '60', '2');
    await player.goto(await linkFrom(referee, 'Send'));
    await tap(player, 'Take the hit', 'Take a hit');
    await expect(result(player)).toContainText('109 less DV 54 is a result of 55');
    await expect(result(player)).toContainText('4 Hits. Injured, bleeding 3');
  });

  await test.step('a backup brings the wound and the chart to an empty phone', async () => {
    await player.goto('./#/backup');
    const saved = player.waitForEvent('download');
    await tap(player, 'Download backup');
    const backup = await readFile(await (await saved).path(), 'utf8');
    await spare.goto('./#/backup');
    await spare.getByLabel('Or paste its text').fill(backup);
    await tap(spare, 'Read text', 'Restore');
    await expect(spare.getByText('The backup is restored.')).toBeVisible();

    await spare.goto('./#/play');
    await expect(spare.getByText('26 of 30 left')).toHaveCount(2);
    await tap(spare, 'Take a hit', '51–60', '3');
    await expect(result(spare)).toContainText('4 Hits. Injured, bleeding 6');
  });
});

test('the sheet: Instant stats, and categories that stay in order', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await sitDown(page, 'Quick Damage Classes');
  await openPart(page, 'Perks');
  await expect(field(page, 'Combat Reflexes')).toBeHidden();
  await pick(page, /Instant Fuzion/);
  await field(page, 'Physical').fill('5');
  await expect(figure(page, 'Terminal')).toHaveText('13');

  await page.getByText('Buy up').click();
  await tap(page, 'Raise All five', 'Raise Light', 'Raise Light');
  await expect(page.getByRole('alert')).toContainText(
    'Light HDC must stay under Medium, which is 6',
  );
  await expect(page.getByText('12 OP spent')).toBeVisible();
  await expectAccessible(page);

  await pick(page, /Total Fuzion/);
  await expect(field(page, 'BODY')).toHaveValue('6');
});

test('channelling: switched on for a sheet, then drawn and worked in play', async ({ page }) => {
  await sitDown(page, 'TranzFuzion');
  await expect(button(page, 'Work magic')).toBeHidden();
  await openPart(page, 'Perks');
  await page.getByLabel('This character channels').check();
  await tap(page, 'Add a level');
  await field(page, 'The d6 for level 1').fill('');
  await field(page, 'The d6 for level 1').fill('3');
  await expect(figure(page, 'Power')).toHaveText('8');
  await addSkill(page, 'Weaves');
  await tap(page, 'Raise Weaves');
  await page.getByLabel('A Lore, with a repertoire').check();
  await page.getByLabel('Repertoire, one to a line').fill('Light\nShield');
  await expectAccessible(page);

  await page.goto('./#/play');
  await tap(page, 'Draw');
  await pick(page, /^Water/);
  await tap(page, 'Draw');
  await expect(figure(page, 'Power held')).toHaveText('15');
  await tap(page, 'Work magic');
  await pick(page, 'Shield');
  await tap(page, 'Raise Power used', '8');
  await expect(result(page)).toContainText('Shield works: 2 Power used, 13 held');
  await expect(figure(page, 'Power held')).toHaveText('13');
});

test('the converter turns KD and BODY into Damage Classes', async ({ page }) => {
  await page.goto('./#/convert');
  await field(page, 'KD').fill('13');
  await field(page, 'BODY').fill('8');
  await expect(figure(page, 'Armour HDC')).toHaveText('3');
  await expect(figure(page, 'Damage categories')).toHaveText('4, 8, 12, 16, 20');
});

test('the dying are stabilised before a day of care, and full Hits lift the penalty', async ({
  page,
}) => {
  await sitDown(page, 'TranzFuzion');
  await tap(page, 'Take a hit', '131–145', '7');
  await expect(result(page)).toContainText('35 Hits. Dying, bleeding 4');
  await tap(page, 'All actions', 'A day of care');
  await expect(page.getByRole('alert')).toContainText('must be stabilised first');
  await tap(page, /^Stabilise/, '22');
  await expect(result(page)).toContainText('stable at 1 Hit');
  await tap(page, 'A day of care');
  await expect(page.getByText('11 of 30 left')).toBeVisible();
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await tap(page, /Set Hits/);
  await field(page, 'Hits left').fill('30');
  await tap(page, 'Set Hits');
  await expect(figure(page, 'Wound penalty')).toHaveText('0');
});

test('the reference prints the table’s own chart and options', async ({ page }) => {
  await sitDown(page, 'TranzFuzion', 'd10');
  await page.goto('./#/table');
  await tap(page, 'Edit the Damage Chart');
  await cell(page, 2, 'Hits').fill('4');
  await tap(page, 'Save the chart');
  await expect(page.getByText('this table’s own')).toBeVisible();
  await page.goto('./#/rules');
  await expect(page.getByText('Damage Chart (this table’s own)')).toBeVisible();
  await expect(page.getByRole('row', { name: '51–60 4' })).toBeVisible();
  await expect(page.getByText('rolls REF + d10')).toBeVisible();
});
