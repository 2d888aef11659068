// Two tabs on one phone, and whose Undo takes back what.
import { expect, test } from './support/phone';
import { button, choose, figure, openPart, openSample, openTab, result, tap } from './support/taps';

async function anotherTab(page, path = '') {
  const other = await page.context().newPage();
  await other.goto(`./#/${path}`);
  return other;
}

const times = (count, name) => Array.from({ length: count }, () => name);

test('two tabs on one character lose no change', async ({ page }) => {
  await openSample(page);
  const other = await anotherTab(page);
  await Promise.all([page, other].map((tab) => tap(tab, 'Spend Luck', 'Spend Luck')));
  await tap(other, 'Box 3');
  for (const tab of [page, other]) {
    await expect(figure(tab, 'Luck left')).toHaveText('2');
    await expect(figure(tab, 'Wound penalty')).toHaveText('−3');
  }
});

test('five taps on Raise Handgun in each of two tabs add ten', async ({ page }) => {
  await openSample(page);
  await openTab(page, 'Sheet');
  const other = await anotherTab(page, 'sheet');
  await expect(figure(other, 'Handgun')).toHaveValue('6');
  await Promise.all([page, other].map((tab) => tap(tab, ...times(5, 'Raise Handgun'))));
  for (const tab of [page, other]) await expect(figure(tab, 'Handgun')).toHaveValue('16');
});

test('a roll that another tab has undone is no longer on show', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Attack', 7);
  await expect(result(page)).toContainText('after range');
  await tap(await anotherTab(page), 'Undo');
  await expect(result(page)).toBeHidden();
});

test('an attack whose weapon another tab removes fires no other', async ({ page }) => {
  await openSample(page);
  await tap(page, 'Attack');
  const other = await anotherTab(page, 'sheet');
  await openPart(other, 'Arms');
  await tap(other, /^Heavy pistol/, 'Remove');
  await expect(page.getByRole('alert')).toContainText('“Weapon: Heavy pistol”');
  await expect(button(page, 'Roll for me')).toBeHidden();
  await tap(page, 'Plan it again', 7);
  await expect(result(page)).toContainText('after range');
});

test('an attack whose target dies in another tab lands on nobody else', async ({ page }) => {
  await page.goto('./#/fights');
  await tap(page, 'Sample fight');
  await openTab(page, 'Play');
  await tap(page, 'Attack');
  await choose(page, 'Ganger 1');
  const other = await anotherTab(page, 'fight');
  await other
    .locator('.roster')
    .getByRole('button', { name: /Ganger 1/ })
    .click();
  await tap(other, 'Wounds and rolls', 'Box 10');
  await expect(page.getByRole('alert')).toContainText('“Target: Ganger 1”');
  await expect(button(page, 'Roll for me')).toBeHidden();
});

test('Undo on Play is that character’s, and the Log reaches anyone’s', async ({ page }) => {
  await openSample(page);
  await page.goto('./#/characters');
  await tap(page, 'Manage Vesper', 'Copy', /^Vesper copy/, 'Box 2');
  await expect(figure(page, 'Wound penalty')).toHaveText('−2');
  await page.goto('./#/characters');
  await tap(page, /^Vesper Cyberpunk/, 'Box 4');
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await page.goto('./#/characters');
  await tap(page, /^Vesper copy/, 'Undo');
  await expect(figure(page, 'Wound penalty')).toHaveText('0');
  await expect(button(page, 'Undo')).toBeDisabled();

  await page.goto('./#/characters');
  await tap(page, /^Vesper Cyberpunk/);
  await expect(figure(page, 'Wound penalty')).toHaveText('−4');
  await page.goto('./#/log');
  await button(page, 'Take back').first().click();
  await openTab(page, 'Play');
  await expect(figure(page, 'Wound penalty')).toHaveText('0');
});

test('one spell of typing is one undo, and no more than that', async ({ page }) => {
  await openSample(page);
  await openPart(page, 'Notes');
  const notes = figure(page, 'Notes');
  await notes.pressSequentially('Rook');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /notes/i);
  await openTab(page, 'Play');
  await openTab(page, 'Sheet');
  await notes.selectText();
  await notes.pressSequentially('Gone');
  await tap(page, 'Undo');
  await expect(notes).toHaveValue('Rook');

  await openPart(page, 'Arms');
  await tap(page, /^Heavy pistol/);
  const fields = { Damage: '9d6', 'Rate of fire': '12', Accuracy: '2' };
  for (const [label, text] of Object.entries(fields)) await figure(page, label).fill(text);
  await tap(page, 'Undo');
  await expect(figure(page, 'Accuracy')).not.toHaveValue('2');
  await expect(figure(page, 'Rate of fire')).toHaveValue('12');
});

test('a tab stays with its own character, and types over nothing unseen', async ({ page }) => {
  await openSample(page);
  await openPart(page, 'Notes');
  await figure(page, 'Notes').fill('Rope');
  const other = await anotherTab(page, 'sheet');
  await expect(figure(other, 'Notes')).toHaveValue('Rope');
  await figure(other, 'Notes').fill('Rope, torch');
  await expect(figure(page, 'Notes')).toHaveValue('Rope, torch');

  await other.goto('./#/characters');
  await tap(other, 'Manage Vesper', 'Copy', /^Vesper copy/, 'Box 1');
  await expect(figure(other, 'Wound penalty')).toHaveText('−1');
  await figure(page, 'Notes').fill('Knife');
  await openPart(other, 'Notes');
  await expect(figure(page, 'Name')).toHaveValue('Vesper');
  await expect(figure(other, 'Notes')).toHaveValue('Rope, torch');
});
