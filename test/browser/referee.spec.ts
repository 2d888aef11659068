import { expect, test } from './support/phone';
import { button, choose, figure, openSample, openTab, result, tap, tapsIn } from './support/taps';

const seat = (page, name) =>
  page.locator('.seat').filter({ has: page.getByText(name, { exact: true }) });

/** Vesper against two gangers, started, with nobody's initiative in yet. */
async function startAlley(page) {
  await openSample(page);
  await openTab(page, 'Fight');
  await tap(page, 'New encounter');
  await figure(page, 'Encounter').fill('Alley');
  await tap(
    page,
    'Add combatants',
    'Raise How many',
    '+ Ganger × 2',
    '+ Vesper',
    'Done 3 combatants so far',
    'Start',
  );
}

async function callTotal(page, name, total) {
  await seat(page, name).getByRole('button').first().click();
  await seat(page, name)
    .getByRole('button', { name: /initiative|Reroll/ })
    .click();
  await choose(page, 'The total');
  await tap(page, total);
  await expect(result(page)).toContainText(`Initiative ${total}`);
  await seat(page, name).getByRole('button').first().click();
}

test('a referee runs a fight from first roll to last', async ({ page }) => {
  await startAlley(page);
  await tap(page, 'Roll for NPCs', 'Vesper initiative', 4);
  await callTotal(page, 'Ganger 1', 12);
  await callTotal(page, 'Ganger 2', 7);
  await expect(page.getByText('segment 17')).toBeVisible();

  await tap(page, 'Hold', 'the door opens', 'Hold');
  await expect(seat(page, 'Vesper')).toContainText('Holding: the door opens');
  await expect(seat(page, 'Ganger 1')).toContainText('Acting now');
  await seat(page, 'Vesper').getByRole('button').first().click();
  await tap(page, 'Trigger');
  await expect(seat(page, 'Vesper')).toContainText('Acting now');
  await seat(page, 'Vesper').getByRole('button').first().click();

  // 24 against 7 at Point blank is PF 7, so even a d6 of 1 marks 6 boxes at BODY 6.
  await tap(page, 'Attack');
  await choose(page, /^Point blank/);
  await tap(page, 'Called shot −4');
  await choose(page, 'Head');
  await tap(page, 'More…', 'Ambush +5', 8);
  await expect(seat(page, 'Ganger 1')).toContainText(/Stunned|Dead/);
  await expect(seat(page, 'Ganger 2')).toContainText('Acting now');

  const npcAttack = await tapsIn(page, async () => {
    await tap(page, 'Attack');
    await choose(page, 'Vesper');
    await tap(page, 'Roll for me');
    const luck = page.getByRole('heading', { name: 'Spend Luck?' });
    await expect(luck.or(result(page))).toBeVisible();
    if (await luck.isVisible()) await tap(page, 0);
    await expect(result(page)).toContainText('At Vesper');
  });
  expect(npcAttack).toBeLessThanOrEqual(4);

  await tap(page, 'Undo');
  await expect(seat(page, 'Ganger 2')).toContainText('Acting now');
  await tap(page, 'Next');
  await expect(page.getByText('segment 5')).toBeVisible();
  await tap(page, 'Next', 'New turn');
  await expect(figure(page, 'Turn')).toHaveText('2');

  await tap(page, 'End encounter');
  await expect(page.getByText(/Vesper: 1 (hit|miss)/)).toBeVisible();
  await tap(page, 'Log');
  await expect(page.getByText('Hold triggered on 12')).toBeVisible();
  await openTab(page, 'Play');
  await expect(figure(page, 'Rounds left')).toHaveText('7 of 8 rounds');
});

test('a hold answers a shot in its segment, and a latecomer waits for the count', async ({
  page,
}) => {
  await startAlley(page);
  await tap(page, 'Roll for NPCs', 'Vesper initiative', 4);
  await callTotal(page, 'Ganger 1', 12);
  await callTotal(page, 'Ganger 2', 9);
  await tap(page, 'Hold', 'someone shoots', 'Hold', 'Next');
  await seat(page, 'Vesper').getByRole('button').first().click();
  await tap(page, 'Trigger');
  await expect(page.locator('header')).toContainText('segment 12');
  await seat(page, 'Vesper').getByRole('button').first().click();
  await tap(page, 'Next');
  await expect(page.locator('header')).toContainText('segment 9');

  await tap(page, 'Add combatants', '+ Ganger', 'Done 4 combatants so far');
  await callTotal(page, 'Ganger 3', 14);
  await expect(result(page)).toContainText('acts on 9');
  await expect(page.locator('header')).toContainText('segment 9');
});

test('a new turn offers the saves that are due', async ({ page }) => {
  await startAlley(page);
  await openTab(page, 'Play');
  await tap(page, 'Box 2', 'All actions', 'Mark stunned');
  await openTab(page, 'Fight');
  await tap(page, 'Skip to turn 2', 'Vesper Save to recover', 5);
  await expect(result(page)).toContainText('conscious');
  await expect(button(page, 'Vesper initiative')).toBeVisible();
});

test('combatants come late, hide, become templates and leave', async ({ page }) => {
  await startAlley(page);
  await tap(page, 'Add combatants');
  await page.getByText('Quick NPC or paper player').click();
  await figure(page, 'Name').fill('Sniper');
  await page.getByLabel('Hidden from the players').check();
  await tap(page, 'Add as an NPC', 'Done 4 combatants so far');

  await expect(seat(page, 'Sniper')).toContainText('Hidden');

  await tap(page, /Sniper Hidden/, 'Reveal');
  await expect(seat(page, 'Sniper')).not.toContainText('Hidden');
  await tap(page, 'Make a template', 'Remove');
  await expect(seat(page, 'Sniper')).toBeHidden();
  await tap(page, 'Add combatants');
  await expect(button(page, '+ Sniper')).toBeVisible();
});
