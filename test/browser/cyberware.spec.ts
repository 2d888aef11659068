import { expect, expectAccessible, test } from './support/phone';
import { button, figure, openPart, openSample, openTab, result, tap } from './support/taps';

test('cyberware costs Humanity, takes a hit on its own SDP, and counts down', async ({ page }) => {
  await openSample(page);
  await openPart(page, 'Cyber');
  await tap(page, '+ Right cyberarm', '+ Sandevistan', /^Right cyberarm SDP 20 \/ 30/);
  await page.getByRole('textbox', { name: 'Humanity cost' }).fill('25');
  await expect(figure(page, 'Humanity')).toHaveText('23 of 50');
  await expect(figure(page, 'EMP now')).toHaveText('3');
  await expectAccessible(page);

  await openTab(page, 'Play');
  await tap(page, /^Sandevistan/);
  await expect(button(page, /^End Sandevistan.*from next turn/)).toBeInViewport();
  await tap(page, 'Take a hit');
  await page.getByRole('radio', { name: 'Final PF' }).check();
  // PF 4 on the right arm, less AV 2, and a d6 of 1: three boxes.
  await tap(page, 4, 5, 1);
  await expect(result(page)).toContainText('Right cyberarm takes 12');
});
