// Classic FNFF, alone and in an encounter. The sample, Vesper, has REF 9, BODY 7 and Luck 6, and
// wears SP 14 on the torso and arms.
import { expect, expectAccessible, newPhone, test } from './support/phone';
import { result, tap } from './support/taps';

const pick = (page, name) => page.getByRole('radio', { name }).check();
const figure = (page, name) => page.getByRole('status', { name, exact: true });

/** Taps a key on the pad that asks `question`. */
async function answer(page, question, key) {
  await expect(page.getByRole('heading', { level: 2, name: question })).toBeVisible();
  await page.getByRole('button', { name: new RegExp(`^${key}( [\\w %]+)?$`) }).click();
}

async function startAlone(page) {
  await page.goto('./#/new');
  await pick(page, 'Classic FNFF');
  await tap(page, 'Sample character');
  await expect(figure(page, 'REF')).toHaveText('9');
}

async function startEncounter(page, ...npcs) {
  await page.goto('./#/fight');
  await page.getByText('Other rules').click();
  await pick(page, 'Classic FNFF');
  await tap(page, 'New encounter');
  await tap(page, 'Add combatants');
  for (const npc of npcs) await tap(page, `+ ${npc}`);
  await tap(page, `Done ${npcs.length} combatants so far`);
  await tap(page, 'Start');
  await expect(figure(page, 'Turn')).toHaveText('1');
}

/** Taps one of the actions under a combatant's row. */
async function actAs(page, name, action) {
  const row = page.getByRole('listitem').filter({ hasText: name });
  await row.getByRole('button', { name }).click();
  await row.getByRole('button', { name: action, exact: true }).click();
}

/** The dock comes after any row that is open. */
const actingNow = (page, name) => page.getByRole('button', { name, exact: true }).last().click();

async function rollInitiative(page, name, die) {
  await actAs(page, name, 'Roll initiative');
  await answer(page, 'Initiative', die);
}

test('a lone player shoots twice as one action, and a third time at −3', async ({ page }) => {
  await startAlone(page);
  await tap(page, 'Roll initiative');
  await answer(page, 'Initiative', 4);
  await expect(result(page)).toContainText('Initiative 18');

  await tap(page, 'Attack');
  await pick(page, 'Medium');
  await expect(figure(page, 'To hit')).toHaveText('60%');
  await answer(page, 'Attack', 5);
  await answer(page, 'Location', 3);
  await expectAccessible(page);
  await answer(page, 'Damage, 3d6', 14);
  await expect(result(page)).toContainText('Hit: torso 14');

  await tap(page, 'Attack');
  await expect(figure(page, 'To hit')).toHaveText('60%');
  await answer(page, 'Attack', 2);
  await expect(result(page)).toContainText('Miss, 17 against 20');

  await tap(page, 'Attack');
  await expect(figure(page, 'To hit')).toHaveText('30%');
  await answer(page, 'Attack', 5);
  await expect(result(page)).toContainText('Miss, 17 against 20');
  await expect(page.getByText('5 of 8 rounds')).toBeVisible();
});

test('a mortal wound, its saves and the stabilising survive a reload and undo', async ({
  page,
}) => {
  await startAlone(page);
  await tap(page, 'Take a hit');
  await answer(page, 'Location', 7);
  await answer(page, 'Damage', 15);
  await expect(page.getByText('chance to make the death save')).toBeVisible();
  await answer(page, 'Spend Luck?', 0);
  await answer(page, 'Death save, 7 or under', 7);
  await answer(page, 'Spend Luck?', 2);
  await answer(page, 'Stun save, 6 or under', 6);
  await expect(result(page)).toContainText('Right leg: 13 damage. Mortal 0, right leg lost');
  await expect(figure(page, 'REF')).toHaveText('3');
  await expect(figure(page, 'Luck left')).toHaveText(/^4/);
  await expectAccessible(page);

  await tap(page, 'Death save');
  await answer(page, 'Death save', 3);
  await expect(result(page)).toContainText('Death save passed: Mortal 0');
  // The roll is someone else's, on their own phone.
  await tap(page, 'All actions', 'Mark stabilised');
  await expect(page.locator('header')).toContainText('Mortal 0, stabilised');

  await page.reload();
  await expect(page.getByRole('button', { name: 'Box 13' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect(page.getByRole('button', { name: 'Death save', exact: true })).toBeHidden();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(page.getByRole('button', { name: 'Death save', exact: true })).toBeVisible();
});

test('melee and suppressive fire work from either side', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 320, height: 640 });
  await startAlone(page);
  await tap(page, 'Attack');
  await pick(page, 'Knife');
  await answer(page, 'Attack', 8);
  await expect(result(page)).toContainText('21 in melee, for 1d6');

  await tap(page, 'Take a hit');
  await pick(page, 'Melee');
  await expectAccessible(page);
  await answer(page, 'Attack total', 21);
  await answer(page, 'Defence', 8);
  await expect(result(page)).toContainText('Defended: 21 against 21');

  await tap(page, 'Attack');
  await pick(page, 'SMG');
  await pick(page, 'Suppress');
  await expectAccessible(page);
  await tap(page, 'Attack');
  await expect(result(page)).toContainText('Athletics 10, or 1d6 hits of 2d6+2');

  await tap(page, 'Take a hit');
  await pick(page, 'Suppressed');
  await answer(page, 'Rounds ÷ width', 16);
  await answer(page, 'Athletics', 2);
  await answer(page, 'Hits', 1);
  await answer(page, 'Location', 3);
  await answer(page, 'Damage', 14);
  await expect(result(page)).toContainText('Torso: no wound');
  await expectAccessible(page);
});

test('a burst is sent as a link, and wounds on the other phone', async ({ page, browser }) => {
  await startAlone(page);
  await tap(page, 'Attack');
  await pick(page, 'SMG');
  await pick(page, 'Burst');
  await answer(page, 'Attack', 5);
  await answer(page, 'Burst hits', 4);
  await answer(page, 'Location, hit 1 of 2', 3);
  await answer(page, 'Damage, 2d6, hit 1 of 2', 12);
  await answer(page, 'Location, hit 2 of 2', 9);
  await answer(page, 'Damage, 2d6, hit 2 of 2', 5);
  await expect(result(page)).toContainText('2 hits: torso 14; left leg 7');
  await tap(page, 'Send');
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/^http/);

  const target = await newPhone(browser);
  await startAlone(target);
  await target.goto(await link.inputValue());
  await tap(target, 'Take the hit');
  await expect(target.getByLabel('Left leg', { exact: true }).first()).toHaveValue('7');
  await expectAccessible(target);
  await answer(target, 'Spend Luck?', 0);
  await answer(target, 'Stun save, 6 or under', 6);
  await expect(result(target)).toContainText('2 hits: 5 damage. Serious');
  await expect(figure(target, 'REF')).toHaveText('7');
});

test('staged penetration wears the armour once the table switches it on', async ({ page }) => {
  await startAlone(page);
  await page.goto('./#/table');
  const option = page.getByRole('group', { name: 'Staged penetration' });
  await option.getByRole('radio', { name: 'On' }).click();
  await page.getByRole('link', { name: 'Play' }).click();
  await tap(page, 'Take a hit');
  await answer(page, 'Location', 3);
  await answer(page, 'Damage', 15);
  await answer(page, 'Spend Luck?', 0);
  await answer(page, 'Stun save', 1);
  await tap(page, 'All actions');
  await expect(figure(page, 'Torso')).toHaveText('13');
  await expect(figure(page, 'Left arm')).toHaveText('14');
});

test('thirty rounds of full auto resolve in one step', async ({ page }) => {
  await startEncounter(page, 'Trooper', 'Guard');
  // The Trooper is REF 7 in armour, with Combat Sense 3 and Rifle 7. The Guard is REF 7.
  await rollInitiative(page, 'Guard', 2);
  await rollInitiative(page, 'Trooper', 5);
  await expect(page.getByRole('button', { name: /15 Trooper.*Acting now/ })).toBeVisible();

  await actingNow(page, 'Attack');
  await pick(page, 'Full auto');
  await expect(page.getByLabel('Rounds', { exact: true })).toHaveValue('30');
  await expect(figure(page, 'To hit')).toHaveText('90%');
  await expectAccessible(page);
  await answer(page, 'Attack', 9);
  await tap(page, 'Roll for me');
  await expect(result(page)).toContainText(/At Guard.*: 11 hits: /);
  await expect(result(page)).toContainText('26 against 15');
  await expectAccessible(page);
});

test('split fire reaches two, and a tie lets the fallen shoot back', async ({ page }) => {
  await startEncounter(page, 'Trooper', 'Guard', 'Ganger');
  await rollInitiative(page, 'Trooper', 1);
  await rollInitiative(page, 'Guard', 2);
  await rollInitiative(page, 'Ganger', 5);
  await expect(page.getByText(/Simultaneous: Trooper.* and Ganger/)).toBeVisible();
  await expect(page.getByText(/These are for Trooper/)).toBeVisible();

  await actingNow(page, 'Attack');
  await pick(page, 'Ganger');
  await pick(page, 'Full auto');
  await pick(page, 'Point blank');
  await tap(page, 'Split fire');
  await page.getByRole('button', { name: 'Also Guard' }).click();
  await expectAccessible(page);
  await answer(page, /Ganger.*: Attack/, 2);
  await answer(page, /Ganger.*: Location/, 1);
  await answer(page, /Guard.*: Attack/, 1);
  await answer(page, /Guard.*: Reliability/, 2);
  await expect(result(page)).toContainText(/Ganger.*: 7 hits: 58 damage by hit 1\. Dead/);
  await expectAccessible(page);

  await tap(page, 'Next');
  await expect(page.getByRole('button', { name: /Trooper .*jammed.* Done/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /Ganger.*Acting now/ })).toBeVisible();
  await tap(page, 'Next');
  await expect(page.getByRole('button', { name: /Guard.*Acting now/ })).toBeVisible();
});

test('suppressive fire rolls for everyone in the zone', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await startEncounter(page, 'Trooper', 'Guard', 'Ganger');
  await actAs(page, 'Trooper', 'Attack');
  await pick(page, 'Suppress');
  await tap(page, 'More in the zone');
  await tap(page, 'Also Ganger');
  // Against 15, REF 7 needs an 8 and REF 6 a 9.
  await expect(figure(page, 'To hit Guard')).toHaveText('70%');
  await expect(figure(page, 'To hit Ganger')).toHaveText('80%');
  await expectAccessible(page);
  await answer(page, 'Guard: Athletics', 8);
  await expect(result(page)).toContainText('Guard: Stays clear, 15 against 15 · Ganger: ');
  await expectAccessible(page);
});

test('the calculator, the converter and the reference speak Classic', async ({ page }) => {
  await startAlone(page);
  await page.goto('./#/calc');
  await page.getByLabel('Attack bonus', { exact: true }).fill('14');
  await page.getByLabel('Damage', { exact: true }).fill('1d6');
  await page.getByLabel('SP', { exact: true }).fill('4');
  await pick(page, 'Medium');
  await expect(figure(page, 'To hit')).toHaveText('50%');
  await expect(figure(page, 'To wound')).toHaveText('17%');
  await expect(figure(page, 'To drop')).toHaveText('7%');

  await page.goto('./#/convert');
  await page.getByRole('textbox', { name: 'SP', exact: true }).fill('25, 14, 12');
  await expect(figure(page, 'Layered SP')).toHaveText('29');

  await page.goto('./#/rules');
  await expect(page.getByText('Wounds and saves')).toBeVisible();
  await expectAccessible(page);
});
