import { linkFrom, photograph, stored, test } from './support/links';
import { playUntil, shoot } from './support/live';
import { expect, expectAccessible, newPhone, offlineReady, startServer } from './support/phone';
import { choose, figure, openPart, openSample, openTab, result, tap } from './support/taps';

const seat = (page, name) => page.getByRole('listitem').filter({ hasText: name });

async function withCharacter(page, name, address = './') {
  await page.goto(`${address}#/play`);
  await tap(page, 'Sample character');
  await expect(figure(page, 'Reaction')).toBeVisible();
  await openTab(page, 'Sheet');
  await figure(page, 'Name').fill(name);
  await openTab(page, 'Play');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

async function sampleBoard(page, address = './') {
  await page.goto(`${address}#/fight`);
  await tap(page, 'Sample fight');
  return linkFrom(page, 'Share');
}

async function paste(page, text) {
  await openTab(page, 'Fight');
  await page.getByText(/^Scan or paste/).click();
  await page.getByRole('textbox').fill(text);
}

test('three phones play a fight with no network', async ({ page: referee, browser, camera }) => {
  test.slow();
  const [vesper, kit] = [await newPhone(browser), camera.page];
  const server = await startServer({ path: '/table/' });
  for (const phone of [referee, vesper, kit]) {
    await phone.goto(server.url);
    await offlineReady(phone);
    await phone.context().setOffline(true);
  }
  await server.stop();
  await withCharacter(vesper, 'Vesper', server.url);
  await withCharacter(kit, 'Kit', server.url);
  const firstBoard = await sampleBoard(referee, server.url);

  await test.step('one joins by the link, and one by scanning', async () => {
    await vesper.goto(firstBoard);
    await camera.pointAt([await photograph(referee)]);
    await kit.goto(`${server.url}#/receive`);
    await tap(kit, 'Scan');
    for (const player of [vesper, kit]) {
      await tap(player, 'Join');
      await expect(figure(player, 'Turn')).toHaveText('1');
      await expect(seat(player, 'Ganger 2')).toBeVisible();
    }
  });

  await test.step('reports seat them, one in place of a stand-in', async () => {
    for (const player of [vesper, kit]) {
      await paste(referee, `Here I am: ${await linkFrom(player, 'Report')}!`);
      await expect(referee.getByText('Your tally would change')).toBeVisible();
      await expectAccessible(referee);
      await tap(referee, 'Take the report');
      await tap(player, 'Close');
      await expect(figure(referee, 'Turn')).toBeVisible();
    }
    await expect(referee.getByRole('listitem')).toHaveCount(14);
    await expect(seat(referee, 'Vesper')).toHaveCount(1);
  });

  await test.step('a later report is taken without asking', async () => {
    await tap(kit, 'Roll initiative', 1);
    await paste(referee, await linkFrom(kit, 'Report'));
    await expect(figure(referee, 'Acting now')).not.toHaveText('Nobody');
  });

  await test.step('a hit on a board that is opened twice wounds once', async () => {
    await playUntil(referee, /^Ganger/);
    await shoot(referee, 'Vesper');
    const board = await linkFrom(referee, 'Share');

    await vesper.goto(board);
    await expect(vesper.getByRole('heading', { name: /attacks you/ })).toBeVisible();
    // A bare leg, a 1 for damage, no Luck and a 1 to save: PF 5 + 1 − BTM 2 is 4 boxes.
    await tap(vesper, 8, 1, 0, 1);
    await expect(result(vesper)).toContainText('4 boxes');
    await vesper.goto(board);
    await expect(figure(vesper, 'Turn')).toHaveText('1');
    await openTab(vesper, 'Play');
    await expect(figure(vesper, 'Wound penalty')).toHaveText('−4');
    await expect(vesper.getByText(/attacks you/)).toHaveCount(0);
  });

  await test.step('a later board needs no tap, and the scanner stays open', async () => {
    await tap(referee, 'Close', 'Skip to turn 2');
    await expect(figure(referee, 'Turn')).toHaveText('2');
    await vesper.goto(await linkFrom(referee, 'Share'));
    await expect(figure(vesper, 'Turn')).toHaveText('2');
    await camera.pointAt([await photograph(referee)]);
    await kit.goto(`${server.url}#/receive`);
    await tap(kit, 'Scan');
    await expect(kit.getByText('The board is in.')).toBeVisible();
    await expect(kit.locator('video')).toBeVisible();
    await expectAccessible(kit);
    await tap(kit, 'Stop');
    await openTab(kit, 'Play');
    await expect(figure(kit, 'Turn')).toHaveText('2');
  });

  await test.step('an old board, opened late, rolls nothing back', async () => {
    const before = await stored(vesper);
    await vesper.goto(firstBoard);
    await expect(vesper.getByRole('alert')).toContainText('This link is old');
    expect(await stored(vesper)).toEqual(before);
    await openTab(vesper, 'Fight');
    await expect(figure(vesper, 'Turn')).toHaveText('2');
  });
});

test('an attack at nobody, opened twice, wounds once', async ({ page: kit, browser }) => {
  const vesper = await newPhone(browser);
  await withCharacter(kit, 'Kit');
  await openSample(vesper);
  await tap(kit, /^Attack/);
  await choose(kit, /^Point blank/);
  await tap(kit, 9);
  const attack = await linkFrom(kit, 'Send');

  await vesper.goto(attack);
  await expect(vesper.getByRole('heading', { name: /^Kit attacks/ })).toBeVisible();
  // A bare leg, a 1 for damage, no Luck and a 1 to save: PF 6 + 1 − BTM 2 is 5 boxes.
  await tap(vesper, 'Take the hit', 8, 1, 0, 1);
  await expect(figure(vesper, 'Wound penalty')).toHaveText('−5');

  const before = await stored(vesper);
  await vesper.goto(attack);
  await expect(vesper.getByRole('alert')).toContainText('already been resolved');
  expect(await stored(vesper)).toEqual(before);
});

test('a long link crosses as several codes', async ({ page, camera }) => {
  await withCharacter(page, 'Kit');
  await openPart(page, 'Notes');
  const notes = Array.from({ length: 400 }, (_, at) => ((at + 7) ** 3 % 99_991).toString(36)).join(
    ' ',
  );
  await figure(page, 'Notes').fill(notes);
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain(notes);
  const { id } = (await stored(page)).find(({ sheet }) => sheet);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`./#/share/character/${id}`);

  const count = Number((await page.getByText(/^Code 1 of/).innerText()).match(/of (\d+)/)[1]);
  expect(count).toBeGreaterThan(2);
  const photographs = [];
  while (photographs.length < count) {
    photographs.unshift(await photograph(page));
    await tap(page, 'Next code');
  }
  await expectAccessible(page);

  await camera.pointAt(photographs);
  await camera.page.goto('./#/receive');
  await tap(camera.page, 'Scan');
  await camera.page.getByRole('button', { name: 'Add' }).click({ timeout: 30_000 });
  await openPart(camera.page, 'Notes');
  await expect(figure(camera.page, 'Notes')).toHaveValue(notes);
});

test('each kind of bad link says what is wrong, and writes nothing', async ({ page, browser }) => {
  const link = await sampleBoard(page);
  const player = await newPhone(browser);
  await withCharacter(player, 'Kit');
  const before = await stored(player);
  for (const [bad, message] of [
    [link.slice(0, -20), 'cut off'],
    [`${link.slice(0, 150)}AAAA${link.slice(154)}`, 'damaged'],
    [link.replace('#/l/2', '#/l/3'), 'newer version'],
    [link + 'A'.repeat(9000), 'too large'],
  ]) {
    await player.goto(bad);
    await expect(player.getByRole('alert')).toContainText(message);
  }
  await expectAccessible(player);
  await paste(player, 'see you at eight');
  await expect(player.getByRole('alert')).toContainText('no Firefight link');
  await tap(player, 'Scan');
  await expect(player.getByRole('alert')).toContainText('camera');
  await expectAccessible(player);
  expect(await stored(player)).toEqual(before);
});

test('a name in a link stays text, from the share target to the roster', async ({
  page,
  browser,
}) => {
  const name = '<img src=x onerror=alert(1)>';
  await page.goto('./#/fight');
  await tap(page, 'New encounter');
  await figure(page, 'Encounter').fill(name);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  const text = `Join us ${await linkFrom(page, 'Share')}`;
  await expectAccessible(page);

  const player = await newPhone(browser, {
    viewport: { width: 320, height: 640 },
    colorScheme: 'light',
  });
  await player.goto(`./?${new URLSearchParams({ text })}`);
  await expect(player.getByRole('heading', { level: 1 })).toHaveText(name);
  await expectAccessible(player);
  await tap(player, 'Join');
  await expect(figure(player, 'Connection')).toHaveText('Off');
  await expect(player.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(player.locator('img')).toHaveCount(0);
  await expectAccessible(player);
});

test('Copy and Paste carry readable words and the link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const link = await sampleBoard(page);
  await tap(page, 'Copy');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Warehouse: Turn 1\n${link}`,
  );
  await page.goto('./#/receive');
  await tap(page, 'Paste');
  await expect(page.getByRole('alert')).toContainText('your own table');
});

test('Safari on an iPhone offers to copy the link for the app', async ({ page, browser }) => {
  const link = await sampleBoard(page);
  const iPhone = await newPhone(browser, {
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await iPhone.goto(link);
  await tap(iPhone, 'Copy for the app');
  expect(await iPhone.evaluate(() => navigator.clipboard.readText())).toBe(link);
});
