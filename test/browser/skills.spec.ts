import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/phone';
import { addSkill, button, openPart } from './support/taps';

const nameField = (page: Page) => page.getByLabel('Skill', { exact: true });
const countsAs = (page: Page) => page.getByLabel('Counts as', { exact: true });

async function openSample(page: Page, rules: string) {
  await page.goto('./#/new');
  await page.getByRole('radio', { name: rules }).click();
  await button(page, 'Sample character').click();
  await expect(button(page, 'Take a hit')).toBeVisible();
  await page.getByRole('link', { name: 'Sheet' }).click();
}

// With a level of 9, Vesper adds Reaction 8, and Kestrel adds DEX 6 and 10.
for (const { rules, defence, guns, figure, total } of [
  { rules: 'FNFF the Third', defence: 'Dodge', guns: 'Handgun', figure: 'Alert', total: '17' },
  {
    rules: 'Quick Damage Classes',
    defence: 'Evade',
    guns: 'Firearms',
    figure: 'Evading',
    total: '25',
  },
]) {
  test(`${rules}: a skill in another language counts as ${defence}`, async ({ page }) => {
    await openSample(page, rules);
    await addSkill(page, 'Ausweichen');
    await expect(countsAs(page).locator(':checked')).toHaveText('A skill of its own');
    await countsAs(page).selectOption({ label: defence });
    await page.getByRole('textbox', { name: 'Ausweichen' }).fill('9');
    await expect(button(page, new RegExp(`^Ausweichen .*counts as ${defence}`))).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Play' }).click();
    await button(page, 'All actions').click();
    await expect(page.getByRole('status', { name: figure, exact: true })).toHaveText(total);
  });

  test(`${rules}: a weapon keeps ${guns} under a new name`, async ({ page }) => {
    await openSample(page, rules);
    await button(page, new RegExp(`^${guns} REF`)).click();
    await nameField(page).clear();
    await nameField(page).pressSequentially('Pistolen');
    await expect(countsAs(page).locator(':checked')).toHaveText(guns);
    await openPart(page, 'Arms');
    await expect(button(page, /^Heavy pistol .*Pistolen 6/)).toBeVisible();
  });
}
