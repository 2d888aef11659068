import { expect, expectAccessible, test } from './support/phone';
import { choose, figure, openPart, result, sitDown, tap } from './support/taps';

test('a wounded Solo is treated, heals, pays the bill and raises a skill', async ({ page }) => {
  await sitDown(page, 'Classic FNFF');
  await openPart(page, 'Gear');
  await figure(page, 'New item').fill('Flare x3');
  await figure(page, 'New item').press('Enter');
  await expect(figure(page, 'Flare')).toHaveValue('3');
  await expect(figure(page, 'New item')).toHaveValue('');
  await expectAccessible(page);

  await page.goto('./#/play');
  await tap(page, 'Light: all 40 boxes', 'Box 11');
  await page.goto('./#/sheet');
  await tap(page, 'Downtime', /^Treat/);
  await choose(page, 'Someone else');
  await choose(page, 'Medical Tech');
  await tap(page, 5);
  await expect(figure(page, 'Well in')).toHaveText('11 days');
  await expectAccessible(page);
  await tap(page, 'Let days pass', 'Nanotech', 'Let days pass');
  await expect(result(page)).toContainText('6 days of healing: well again');

  await figure(page, 'Amount').fill('−475');
  await figure(page, 'What for').fill('Clinic');
  await figure(page, 'What for').press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'Clinic' })).toContainText('−475');

  await tap(page, 'Earn IP');
  await figure(page, 'IP earned').fill('100');
  await figure(page, 'IP earned').press('Enter');
  await tap(page, 'Earn IP', 'Raise a skill');
  await choose(page, 'Handgun 7');
  await tap(page, 'Raise a skill');
  await expect(figure(page, 'IP')).toHaveText('40');
  await tap(page, 'Back');
  await expect(page.getByText('−125 eb')).toBeVisible();
});
