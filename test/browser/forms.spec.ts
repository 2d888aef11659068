import { Hand } from './support/hand';
import { expect, test } from './support/phone';
import {
  button,
  figure,
  openPart,
  openSample,
  openTab,
  result,
  sitDown,
  tap,
} from './support/taps';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const key = (page, name) => page.locator('.keypad').getByRole('button', { name, exact: true });

async function typeOver(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.type(text, { delay: 30 });
}

test('a refused number changes nothing, and a sound one saves as it is typed', async ({ page }) => {
  await openSample(page);
  await openTab(page, 'Sheet');
  await typeOver(page, 'REF', '10');
  await typeOver(page, 'REF', '35');
  await expect(page.getByRole('alert')).toContainText('It stays 10.');
  await typeOver(page, 'BODY', '9');
  await openTab(page, 'Play');
  await expect(figure(page, 'Stun save')).toHaveText('9');
  await page.reload();
  await openTab(page, 'Sheet');
  await expect(field(page, 'REF')).toHaveValue('10');
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 740 },
]) {
  test(`one pad at a time, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openSample(page);
    const hand = new Hand(page);
    await hand.tap('Attack', 'Difficulty', field(page, 'Difficulty'), key(page, '1'));
    await expect(button(page, 'Roll for me')).toBeHidden();
    await hand.tap(key(page, '5'), key(page, '5'), 'OK');
    await expect(page.getByText('Correct “Difficulty” to go on.')).toBeVisible();
    await expect(button(page, 'Roll for me')).toBeHidden();

    await hand.tap(field(page, 'Difficulty'), key(page, '1'), key(page, '5'), 'OK');
    await hand.tap('Metres', field(page, 'Metres'), key(page, '1'), 'Decimal point');
    await hand.tap(key(page, '5'), 'OK', 'Luck', 'Raise Luck');
    await expect(field(page, 'Metres')).toHaveValue('1.5');
    await hand.tap(7);
    await expect(result(page)).toContainText('15');
    await expect(figure(page, 'Luck left')).toHaveText('5');
  });

  test(`a warning is clear of the dice, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openSample(page);
    await tap(page, 'Roll initiative', 1);
    await expect(result(page)).toContainText('you act on 14, 7');
    await tap(page, 'Attack', 7, 'Attack', 7, /^SMG/);
    const hand = new Hand(page);
    await hand.find(page.getByText(/No action is left/).filter({ visible: true }));
    await hand.find('Roll for me');
  });
}

for (const [rules, order] of [
  ['FNFF the Third', 'Segments'],
  ['Classic FNFF', 'Hex phases'],
  ['TranzFuzion', 'Plain order'],
  ['Descriptive wounds', 'Plain order'],
  ['Quick Damage Classes', 'Initiative pool'],
]) {
  test(`a crowded attack is clear of the dice: ${rules}, ${order}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await sitDown(page, rules);
    await page.goto('./#/table');
    await page.getByRole('radio', { name: order }).click();
    await expect(page.getByRole('radio', { name: order })).toBeChecked();
    await openTab(page, 'Fight');
    await tap(page, 'Sample fight');
    await button(page, /^Attack/)
      .first()
      .click();
    const hand = new Hand(page);
    await hand.find('Roll for me');
    for (const choice of await page.getByRole('radio').all()) await hand.find(choice);
    await hand.find('More…');
  });
}

test('a gun keeps its rounds in a larger magazine, and its PF steps from the one it has', async ({
  page,
}) => {
  await openSample(page);
  await openPart(page, 'Arms');
  await tap(page, /^SMG/);
  await typeOver(page, 'Magazine (0: not counted)', '40');
  await expect(button(page, /^SMG/)).toContainText('30 of 40');
  const pf = Number(await figure(page, 'PF').textContent());
  await tap(page, 'Raise PF set by hand');
  await expect(field(page, 'PF set by hand')).toHaveValue(`${pf + 1}`);
});

test('leaving a chart saves it if it is sound, and otherwise keeps the typing', async ({
  page,
}) => {
  await sitDown(page, 'Descriptive wounds');
  await page.goto('./#/table');
  await button(page, /^Edit the/)
    .first()
    .click();
  const penalty = page.getByLabel('Penalty', { exact: true }).first();
  await penalty.fill('lots');
  await openTab(page, 'Play');
  await page.goBack();
  await expect(penalty).toHaveValue('lots');
  await expect(page.getByRole('alert')).toContainText('Not saved.');

  await penalty.fill('-17');
  await openTab(page, 'Play');
  await button(page, 'Take a hit').waitFor();
  await page.goBack();
  await expect(button(page, 'Undo')).toHaveAttribute('title', /^Edited the/);
  await expect(page.getByRole('cell', { name: '−17' })).toBeVisible();
});

/** Runs in the page: the text that is not drawn in reading order, leaving out right-to-left letters. */
function linesOutOfOrder() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lastIn = new Map<Element, DOMRect>();
  const wrong = new Set<string>();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { index } of node.textContent.matchAll(/[!-~]/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      const box = range.getBoundingClientRect();
      if (box.width === 0) continue;
      const last = lastIn.get(node.parentElement);
      if (last?.top === box.top && box.left < last.left) wrong.add(node.parentElement.textContent);
      lastIn.set(node.parentElement, box);
    }
  }
  return [...wrong];
}

for (const [kind, name, letters] of [
  ['a right-to-left name', 'אבי כהן', 'אבי כהן'],
  ['an override in a name', '\u202eRipper', 'Ripper'],
]) {
  test(`${kind} leaves the words around it in order`, async ({ page }) => {
    const expectInOrder = async (place) => {
      await expect(place.getByText(letters).first()).toBeVisible();
      expect(await page.evaluate(linesOutOfOrder)).toEqual([]);
    };
    await openSample(page);
    await openTab(page, 'Fight');
    await tap(page, 'Sample fight');
    await expect(button(page, /^Attack/).first()).toBeVisible();
    await openTab(page, 'Sheet');
    await field(page, 'Name').fill(name);
    await openPart(page, 'Arms');
    await tap(page, /^Heavy pistol/);
    await field(page, 'Weapon').fill(`${name}: 10 mm`);
    await expectInOrder(page.getByRole('button'));
    await openTab(page, 'Play');
    await tap(page, 'Attack');
    await expectInOrder(page.locator('.settings'));
    await tap(page, 'Roll for me');
    await expect(result(page)).toBeVisible();
    for (const path of ['fight', 'log', 'characters', 'sheet']) {
      await page.goto(`./#/${path}`);
      await expectInOrder(page);
    }
    await tap(page, 'Print or export');
    await expectInOrder(page.locator('.paper'));
  });
}
