// Every screen at the narrowest phone, in both themes, and with text at twice its size.
import { expect, expectAccessible, test } from './support/phone';
import { button, figure, openPart, openSample, openTab, tap } from './support/taps';

const ROUTES = [
  'sheet',
  'more',
  'characters',
  'new',
  'table',
  'log',
  'calc',
  'convert',
  'rules',
  'backup',
  'import',
  'armoury',
  'downtime',
  'receive',
  'device',
  'fights',
  'nowhere',
];

async function expectBigTargets(page) {
  const small = await page
    .locator(
      'button, a, summary, .choice, .switch, input:not([type=radio], [type=checkbox], [type=file])',
    )
    .evaluateAll((targets) =>
      targets
        .filter((target) => {
          const { width, height } = target.getBoundingClientRect();
          return width > 1 && Math.min(width, height) < 43.5 && !target.closest('p');
        })
        .map((target) => target.outerHTML.slice(0, 120)),
    );
  expect(small).toEqual([]);
}

for (const [colorScheme, fontSize] of [
  ['dark', '100%'],
  ['light', '100%'],
  ['dark', '200%'],
]) {
  test.describe(`${colorScheme}, text at ${fontSize}`, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 640 } });
    test.slow();

    async function check(page) {
      await page.evaluate(
        (size) => document.documentElement.style.setProperty('font-size', size),
        fontSize,
      );
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await page.waitForLoadState('networkidle');
      await expectAccessible(page);
      await expectBigTargets(page);
    }

    test('a player’s screens', async ({ page }) => {
      await page.goto('./');
      await check(page);
      await openSample(page);
      await tap(page, 'Roll initiative', 4, 'Why', 'Explain Reaction');
      await check(page);
      await tap(page, 'Attack', 'Difficulty', 'Raise Difficulty', 'Cover', 'More…');
      await check(page);
      await tap(page, 'Close', 'Take a hit', 7, 3, 6);
      await check(page);
      await tap(page, 0, 'Dismiss', 'All actions');
      await check(page);

      for (const route of ROUTES) {
        await page.goto(`./#/${route}`);
        await check(page);
      }
      await openTab(page, 'Sheet');
      await tap(page, /^Dodge/);
      await check(page);
      await openPart(page, 'Arms');
      await tap(page, /^Heavy pistol/, /^Armour jacket/);
      await check(page);
      await openPart(page, 'Cyber');
      await tap(page, /^Reflex booster/);
      await check(page);
    });

    test('a referee’s screens', async ({ page }) => {
      await page.goto('./#/fight');
      await check(page);
      await tap(page, 'New encounter');
      await expect(figure(page, 'Encounter')).toBeVisible();
      await check(page);
      await tap(page, 'Add combatants');
      await page.getByText('Quick NPC or paper player').click();
      await check(page);

      await page.goto('./#/fights');
      await tap(page, 'Sample fight', /Boss .* marked$/);
      await check(page);
      await button(page, 'Attack').first().click();
      await expect(figure(page, 'To drop')).toBeVisible();
      await check(page);
    });
  });
}

test.describe('on the narrowest phone', () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test('Undo stays under the finger, whatever its label and once Redo is there', async ({
    page,
  }) => {
    await page.goto('./#/fight');
    await tap(page, 'Sample fight');
    await expect(figure(page, 'Turn')).toHaveText('1');
    const before = await button(page, 'Undo').boundingBox();
    const spot = { x: before.x + before.width - 20, y: before.y + before.height / 2 };
    const nameAtSpot = () =>
      page.evaluate(({ x, y }) => {
        scrollTo(0, 0);
        return document.elementFromPoint(x, y).closest('button')?.textContent;
      }, spot);

    await tap(page, 'Next');
    await expect(button(page, 'Undo')).toHaveAttribute('title', /Acted/);
    expect(await nameAtSpot()).toBe('Undo');
    await tap(page, 'Undo');
    await expect(button(page, 'Redo')).toBeVisible();
    expect(await nameAtSpot()).toBe('Undo');
  });

  test('a long result leaves the main buttons in reach', async ({ page }) => {
    await page.goto('./#/fight');
    await tap(page, 'Sample fight', 'Skip to turn 2', 'Roll for NPCs', 'Why');
    const next = await button(page, 'Next').boundingBox();
    const tabs = await page.getByRole('navigation').boundingBox();
    expect(next.y + next.height).toBeLessThanOrEqual(tabs.y);
  });
});
