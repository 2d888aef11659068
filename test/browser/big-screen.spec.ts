import { payloadOf, readLink, urlOf } from '../../src/exchange/links/link';
import { openSampleMap } from './support/hex-map';
import { linkFrom } from './support/links';
import { expect, expectAccessible, newPhone, TV, test } from './support/phone';
import { figure, openTab, tap } from './support/taps';

const list = (page, name) => page.getByRole('list', { name }).getByRole('listitem');

/** How far the page, or a part of it that cannot scroll, runs past its edge. */
const spill = (page) =>
  page.locator('html, .screen-seats, .screen-news').evaluateAll((boxes) => {
    const past = (box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
    return Math.max(...boxes.flatMap(past));
  });

test.describe('on the referee’s laptop', () => {
  test.use(TV);

  test('a second window follows the referee, and keeps their secrets', async ({ page }) => {
    await page.goto('./#/fight');
    await tap(page, 'Sample fight');
    const [screen] = await Promise.all([page.waitForEvent('popup'), tap(page, 'Big screen')]);
    await expect(figure(screen, 'Turn')).toHaveText('1');
    await expect(figure(screen, 'Connection')).toHaveText('Off');
    await expect(list(screen, 'NPCs').first()).toContainText(/Ganger 1\S/);
    await expect(screen.getByRole('link')).toHaveCount(0);

    await tap(page, 'Skip to turn 2');
    await expect(figure(screen, 'Turn')).toHaveText('2');
    await expect(screen.getByRole('heading', { name: 'Rolling initiative' })).toBeVisible();
    await expectAccessible(screen);

    await tap(page, 'All encounters', 'New encounter');
    await figure(page, 'Encounter').fill('Ambush');
    await tap(page, 'Add combatants', '+ Ganger');
    await page.getByLabel('Hidden from the players').check();
    await tap(page, '+ Boss', /^Done/);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ambush');
    await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Warehouse');

    await tap(page, 'Start');
    await expect(screen.getByRole('heading', { level: 1 })).toHaveText('Ambush');
    await expect(list(screen, 'NPCs')).toHaveText([/^Ganger( 1)? up$/]);
    expect(await screen.content()).not.toContain('Boss');

    await Promise.all([screen.waitForEvent('close'), tap(screen, 'Close').catch(() => {})]);
  });

  test('opened by its address, it shows the fight and leads back', async ({ page, context }) => {
    const screen = await context.newPage();
    await screen.goto('./#/screen');
    await expect(screen.getByText('No fight yet')).toBeVisible();
    await expectAccessible(screen);

    await openSampleMap(page);
    await expect(screen.getByRole('img', { name: 'Map' })).toBeVisible();
    await expect(screen.locator('.map-token')).toHaveCount(
      await page.locator('.map-token').count(),
    );
    await tap(screen, 'Close');
    await expect(screen).toHaveURL(/#\/fight/);
  });
});

/** The sample's board with 12 players and 30 NPCs, no two of them namesakes. */
function crowded(board) {
  const copies = (seat, count, stem) =>
    Array.from({ length: count }, (_, at) => ({
      ...seat,
      id: `${stem[0]}${at}`,
      name: `${stem} ${(at + 400).toString(26)}a`,
    }));
  const players = copies(board.players[0], 12, 'Johanna Silver');
  const npcs = copies(board.npcs[0], 30, 'Guard');
  const everyone = [...players, ...npcs].map(({ id }) => id);
  const tokens = Object.fromEntries(everyone.map((id, at) => [id, { hex: at * 5, facing: 0 }]));
  const news = players
    .slice(6)
    .map(({ id }) => ({ byId: 'G3', targetId: id, result: 'wound', where: 'torso' }));
  const map = { ...board.map, tokens };
  return { ...board, id: board.fightId, players, npcs, news, map, now: everyone, next: ['J1'] };
}

test('a crowd fits a TV with no scrolling, and a phone can use it', async ({ page, browser }) => {
  test.slow();
  await openSampleMap(page);
  await openTab(page, 'Fight');
  const board = crowded(readLink(await linkFrom(page, 'Share')).link.board);

  for (const [colorScheme, map] of [
    ['dark', board.map],
    ['light', undefined],
  ]) {
    const tv = await newPhone(browser, { ...TV, colorScheme });
    await tv.goto(urlOf('./', payloadOf({ kind: 'board', board: { ...board, map } })));
    await tap(tv, 'Watch');
    await expect(list(tv, 'Party')).toHaveCount(12);
    await expect(list(tv, 'NPCs')).toHaveCount(30);
    await expect(tv.locator('.map-token')).toHaveCount(map ? 42 : 0);
    for (const size of [{ width: 1920, height: 1080 }, TV.viewport]) {
      await tv.setViewportSize(size);
      await expect.poll(() => spill(tv)).toBe(0);
    }
    await expectAccessible(tv);
    await tv.setViewportSize({ width: 360, height: 740 });
    await expectAccessible(tv);
  }
});
