import { linkFrom } from './support/links';
import { expect, expectAccessible, newPhone, test } from './support/phone';
import {
  button,
  choose,
  figure,
  openPart,
  openSample,
  openTab,
  sitDown,
  tap,
  tapsIn,
} from './support/taps';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const part = (page, name) => page.getByRole('tab', { name, exact: true });

test('a Solo with ten skills, two guns and armour takes 23 taps and 29 keys', async ({
  page,
  hand,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./');
  await tap(page, 'New character');
  const typed = 'Kit\nSolo\n7\n9\n4\n8\n6\n6\n7\n10\n5\n6';
  const picked = ['Rifle', 'Melee', 'Brawling', 'Stealth', 'First Aid', 'Driving'];
  const levels = { Handgun: 7, Dodge: 5, Athletics: 4, Awareness: 6, Rifle: 5 };
  Object.assign(levels, { Melee: 3, Brawling: 3, Stealth: 4, 'First Aid': 2, Driving: 1 });

  const taps = await tapsIn(page, async () => {
    await hand.tap(field(page, 'Name'));
    await page.keyboard.type(typed);
    await hand.tap('Add skills', ...picked, 'Add 6 skills');
    await hand.tap(...Object.values(levels).map(String), part(page, 'Arms'));
    await tap(page, '+ Heavy pistol', '+ Assault rifle', '+ Armour jacket');
  });
  expect([taps, typed.length]).toEqual([23, 29]);

  await expect(button(page, 'Undo')).toHaveAttribute('title', /Armour jacket/);
  await page.reload();
  await expect(part(page, 'Arms')).toHaveAttribute('aria-selected', 'true');
  await expect(button(page, /^Assault rifle .*Rifle 5/)).toBeVisible();
  // (9 + 7 + 8) / 3, and the BODY table at 10.
  await expect(figure(page, 'Reaction')).toHaveText('8');
  await expect(figure(page, 'BTM')).toHaveText('4');
  await part(page, 'Arms').press('ArrowLeft');
  for (const [name, level] of Object.entries(levels)) {
    await expect(field(page, name)).toHaveValue(`${level}`);
  }
  await expect(button(page, 'First Aid TECH · total 6')).toBeVisible();
});

test('a Fuzion character is made the same way, with levels from the keyboard', async ({ page }) => {
  await page.goto('./#/new');
  await choose(page, 'Quick Damage Classes');
  await tap(page, 'New character');
  await field(page, 'DEX').fill('7');
  await tap(page, 'Add skills', 'Stealth', 'Throwing', 'Add 2 skills');
  const asked = page.getByRole('region', { name: 'Levels' });
  while ((await asked.getByRole('heading').textContent()) !== 'Stealth') {
    await tap(page, 'Leave at 0');
  }
  await asked.press('Alt+2');
  await page.keyboard.type('40');
  await expect(button(page, 'Stealth DEX · total 11')).toBeVisible();
  await expect(field(page, 'Throwing')).toHaveValue('10');
});

test('a skill is found by any spelling, or typed, and none is added twice', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'New character', 'Add skills');
  await field(page, 'Find a skill, or type your own').click();
  await page.keyboard.type('smg\nsmg\nBraindance\npistol');
  await expect(page.getByText('That is on the sheet already.')).toBeVisible();
  await tap(page, 'Add 2 skills', 'Set the rest later');
  await expect(button(page, 'Add skills')).toBeFocused();
  await expect(field(page, 'Submachinegun')).toHaveValue('0');
  await expect(field(page, 'Braindance')).toHaveValue('0');
});

test('pins travel in a link', async ({ page, browser }) => {
  await openSample(page);
  await openTab(page, 'Sheet');
  await tap(page, 'Pin Stealth', 'Pin Athletics');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Athletics: unpinned/);
  const other = await newPhone(browser);
  await other.goto(await linkFrom(page, 'Send as a link'));
  await other.getByRole('button', { name: 'Add' }).click();
  await expect(button(other, 'Take a hit')).toBeVisible();
  await openTab(other, 'Sheet');
  await expect(other.getByRole('button', { name: /^Pin/, pressed: true })).toHaveText([
    /Awareness/,
    /Stealth/,
    /First Aid/,
  ]);
});

test('a refused number leaves no undo, and a sound one outlasts a sudden reload', async ({
  page,
}) => {
  await openSample(page);
  await openTab(page, 'Sheet');
  await field(page, 'REF').click();
  await page.keyboard.type('35');
  await expect(page.getByRole('alert')).toContainText('It stays 9.');
  await field(page, 'BODY').click();
  await expect(button(page, 'Undo')).toHaveAttribute('title', /^Created/);
  await page.keyboard.type('12');
  await page.reload();
  await expect(field(page, 'BODY')).toHaveValue('12');
  await expect(field(page, 'REF')).toHaveValue('9');
});

test('a portrait is scaled down, shown and printed, and other files are refused', async ({
  page,
}) => {
  await openSample(page);
  await openPart(page, 'Notes');
  const upload = (name, buffer) =>
    page.getByLabel(/portrait$/).setInputFiles({ name, buffer, mimeType: 'image/png' });
  await upload('words.png', Buffer.from('Not a picture'));
  await expect(page.getByRole('alert')).toContainText('words.png is not a picture');
  await upload('poster.png', Buffer.alloc(25 * 2 ** 20 + 1));
  await expect(page.getByRole('alert')).toContainText('poster.png is past 25 MB');

  await upload('face.png', await page.screenshot());
  const portrait = page.getByRole('img', { name: 'Portrait' });
  await expect(portrait).toHaveJSProperty('naturalWidth', 256);
  await expect(page.locator('.badge img')).toBeVisible();
  await tap(page, 'Remove the portrait');
  await expect(portrait).toBeHidden();
  await tap(page, 'Undo');
  await expect(portrait).toBeVisible();
  await tap(page, 'Print or export');
  await expect(page.getByRole('article').getByRole('img')).toBeVisible();
});

test('Sheet leads from an NPC’s Play to its sheet, and a guest’s is only read', async ({
  page,
}) => {
  await page.goto('./#/fight');
  await tap(page, 'Sample fight');
  await expect(button(page, /^Attack/).first()).toBeVisible();
  // Doc becomes what a player's report would make of them.
  const ids = await page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const db = await answer(indexedDB.open('firefight'));
    const rows = db.transaction('characters', 'readwrite').objectStore('characters');
    const all = await answer(rows.getAll());
    await answer(rows.put({ ...all.find(({ name }) => name === 'Doc'), kind: 'guest' }));
    return Object.fromEntries(all.map(({ name, id }) => [name, id]));
  });
  await page.goto(`./#/play/${ids.Boss}`);
  await page.reload();
  await expect(button(page, 'Take a hit')).toBeVisible();
  await openTab(page, 'Sheet');
  await expect(field(page, 'Name')).toHaveValue('Boss');
  await openTab(page, 'Play');
  await expect(page).toHaveURL(new RegExp(`#/play/${ids.Boss}$`));

  await page.goto(`./#/sheet/${ids.Doc}`);
  await expect(page.getByText('This sheet belongs to its player’s phone')).toBeVisible();
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await expect(
      page.locator('.sheet :is(input, textarea, [role=tabpanel] button):enabled'),
    ).toHaveCount(0);
  }
  await expectAccessible(page);
});

for (const [rules, parts] of [
  ['Classic FNFF', ['Skills', 'Arms', 'Cyber', 'Gear', 'Notes']],
  ['Quick Damage Classes', ['Skills', 'Arms', 'Perks', 'Gear', 'Notes']],
]) {
  test(`${rules}: every tab fits 320 px, with targets of 44`, async ({ page }) => {
    const check = async () => {
      await expectAccessible(page);
      const small = await page.locator('.sheet :is(button, input, summary)').evaluateAll((all) =>
        all
          .map((control) => control.closest('label') ?? control)
          .filter((control) => control.checkVisibility())
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map((control) => control.outerHTML),
      );
      expect(small).toEqual([]);
    };
    await page.setViewportSize({ width: 320, height: 640 });
    await sitDown(page, rules);
    await openTab(page, 'Sheet');
    await expect(page.getByRole('tab')).toHaveText(parts);
    await expect(figure(page, 'REF')).toHaveCount(1);
    await tap(page, 'Add skills', 'Archery');
    await check();
    await tap(page, 'Add 1 skill');
    await check();
    await tap(page, '3');
    for (const name of parts) {
      await part(page, name).click();
      await check();
    }
  });
}
