import { expect, offlineReady, persistentPhone, startServer, test } from './support/phone';
import { button, choose, figure, openPart, openSample, openTab, result, tap } from './support/taps';

async function enterSolo(page, name, numbers) {
  await tap(page, 'New character');
  await figure(page, 'Name').fill(name);
  for (const [label, value] of Object.entries(numbers)) await figure(page, label).fill(`${value}`);
  await page.getByRole('tab', { name: 'Arms' }).click();
  await tap(page, '+ Medium pistol', '+ Armour jacket');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Armour jacket/);
}

for (const [rounding, pf, av] of [
  ['As the text', 3, 2],
  ['As the examples', 4, 3],
]) {
  test(`the text’s example firefight, offline, rounding ${rounding}`, async () => {
    const server = await startServer();
    const phone = await persistentPhone();
    let page = await phone.open();
    await page.goto(server.url);
    await offlineReady(page);
    await server.stop();

    await enterSolo(page, 'Solo 1', { REF: 9, Handgun: 8 });
    await page.goto(`${server.url}#/table`);
    await choose(page, rounding);
    await openTab(page, 'Play');
    await tap(page, 'Attack', 8);
    // The text's 25 against 18 has the range in the difficulty; here it is 20 against 13.
    await expect(result(page)).toContainText('20 after range, PF 2');

    await page.goto(`${server.url}#/new`);
    await enterSolo(page, 'Solo 2', { REF: 9, INT: 7, COOL: 8, BODY: 2, LUCK: 6, Dodge: 5 });
    await openTab(page, 'Play');
    await expect(figure(page, 'To be hit')).toHaveText('13');
    await tap(page, 'Take a hit');
    await choose(page, /^Attack total/);
    await tap(page, 20, 2, 3, 4, 2);

    await expect(result(page)).toContainText('3 boxes (torso)');
    await expect(result(page)).toContainText('Stun save at −3');
    await tap(page, 'Why');
    await expect(result(page)).toContainText(`PF${pf}Torso AV−${av}d6+4Luck−2Boxes3`);

    page = await phone.open();
    await page.goto(server.url);
    await expect(page.getByRole('heading', { name: 'Solo 2' })).toBeVisible();
    await expect(figure(page, 'Wound penalty')).toHaveText('−3');
    await expect(figure(page, 'Luck left')).toHaveText('4');

    await tap(page, 'Undo');
    await expect(figure(page, 'Wound penalty')).toHaveText('0');
    await expect(figure(page, 'Luck left')).toHaveText('6');
  });
}

test('an attack keeps its books: action, rounds and settings', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Roll initiative', 4);
  await expect(result(page)).toContainText('you act on 17, 10, 3');

  await tap(page, /^SMG/);
  await choose(page, 'Burst');
  await choose(page, /^Medium/);
  await tap(page, 'Aimed +1', 'Difficulty');
  await figure(page, 'Difficulty').click();
  await page.locator('.keypad').getByRole('button', { name: '1', exact: true }).click();
  await page.locator('.keypad').getByRole('button', { name: '2', exact: true }).click();
  await tap(page, 'OK');
  // REF 9 + 4, burst +3, aim +1 and range −10 is 7, which needs a 5.
  await expect(figure(page, 'To hit')).toHaveText('60%');
  await tap(page, 5);
  await expect(result(page)).toContainText('Hit, PF 3');
  await expect(figure(page, 'Rounds left')).toHaveText('27 of 30 rounds');
  await expect(page.getByText('you act on 10, 3')).toBeVisible();

  await page.reload();
  await tap(page, 'Attack');
  await expect(page.getByRole('radio', { name: /^Medium/ })).toBeChecked();
  await expect(button(page, 'Aimed +1')).toHaveAttribute('aria-pressed', 'false');
  await expect(figure(page, 'To hit')).toHaveText('50%');
});

for (const rules of ['FNFF the Third', 'Classic FNFF', 'Quick Damage Classes']) {
  test(`${rules}: an attack with an empty gun offers the reload`, async ({ page }) => {
    await page.goto('./#/new');
    await choose(page, rules);
    await tap(page, 'Sample character');
    for (let left = 7; left >= 0; left--) {
      // The die is tapped, since the app's own might fumble and jam the gun.
      await tap(page, 'Attack', 4);
      if (rules === 'Classic FNFF') await tap(page, 'Roll for me');
      await expect(figure(page, 'Rounds left')).toHaveText(`${left} of 8 rounds`);
    }
    await tap(page, 'Attack');
    await expect(page.getByRole('alert')).toContainText('Heavy pistol is empty');
    await tap(page, 'Reload');
    await expect(button(page, 'Take a hit')).toBeVisible();
    await expect(page.getByText('8 of 8 rounds')).toBeVisible();
  });
}

test('the sheet figures as it is typed, and keeps no bad number', async ({ page }) => {
  await page.goto('./');
  await tap(page, 'New character');
  await figure(page, 'Name').fill('<b>Kit</b>');
  for (const stat of ['REF', 'INT', 'COOL']) await figure(page, stat).fill(' 9 ');
  await expect(figure(page, 'Reaction')).toHaveText('9');
  await figure(page, 'REF').fill('99');
  await expect(page.getByRole('alert')).toContainText('from 1 to 30');

  await openPart(page, 'Arms');
  await tap(page, 'Add weapon');
  await figure(page, 'Damage').fill('6D10 AP');
  await expect(figure(page, 'PF')).toHaveText('16');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /Unnamed weapon/);
  await page.reload();
  await expect(figure(page, 'REF')).toHaveValue('9');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Kit</b>');
});

test('characters are copied, switched and deleted, with undo', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Box 4');
  await page.goto('./#/characters');
  await tap(page, 'Manage Vesper', 'Copy', 'Delete');
  await expect(button(page, 'Manage Vesper')).toBeHidden();
  await tap(page, /^Vesper copy/);
  await expect(figure(page, 'Wound penalty')).toHaveText('0');

  await page.goto('./#/characters');
  await tap(page, 'Undo', /^Vesper Cyberpunk/);
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
});

test('an address whose record is gone says so, and Undo brings it back', async ({ page }) => {
  await openSample(page);
  await openTab(page, 'Sheet');
  await tap(page, 'Print or export');
  const id = page.url().split('/').at(-1);
  await page.goto('./#/characters');
  await tap(page, 'Manage Vesper', 'Copy', 'Delete');
  await expect(button(page, 'Manage Vesper')).toBeHidden();

  const title = page.getByRole('heading', { level: 1 });
  for (const screen of ['print', 'play', 'table', 'sheet']) {
    await page.goto(`./#/${screen}/${id}`);
    await expect(title).toHaveText('No longer here');
  }
  await tap(page, 'Undo');
  await expect(title).toHaveText('Vesper');
});

test('the calculator and converter need no character', async ({ page }) => {
  await page.goto('./#/calc');
  await choose(page, /^Point blank/);
  await figure(page, 'Difficulty').fill('24');
  await expect(figure(page, 'To hit')).toHaveText('20%');

  await page.goto('./#/convert');
  await figure(page, 'Damage').fill('4d10');
  await figure(page, 'SP').fill('25, 14, 12');
  await expect(figure(page, 'PF')).toHaveText('6');
  await expect(figure(page, 'AV')).toHaveText('5');
});
