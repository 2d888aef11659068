// What a referee can do about the players at a live table.
import {
  banner,
  expect,
  expectHarm,
  expectOnAll,
  goLive,
  joinAsVesper,
  openTable,
  playUntil,
  rollInitiative,
  seat,
  shoot,
  startEncounter,
  watchOnTv,
} from './support/live';
import { expectAccessible, newPhone, test } from './support/phone';
import { button, choose, figure, openSample, openTab, result, tap } from './support/taps';

function socketsOf(page) {
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  return sockets;
}

test('no phone connects before a tap, and each screen on the way is accessible', async ({
  page: referee,
  browser,
}) => {
  const player = await newPhone(browser, {
    viewport: { width: 320, height: 640 },
    colorScheme: 'light',
  });
  const [referees, players] = [referee, player].map(socketsOf);
  await referee.goto('./#/fight');
  await startEncounter(referee, 'Alley');
  await tap(referee, 'Share');
  await expect(button(referee, 'Go live')).toBeVisible();
  await expectAccessible(referee);
  expect(referees).toEqual([]);
  await tap(referee, 'Go live');
  await expect(figure(referee, 'Connection')).toHaveText(/^Live/);

  await openSample(player);
  await player.goto(await figure(referee, 'Link').inputValue());
  await expect(player.getByText(/^Through 127\.0\.0\.1/)).toBeVisible();
  await expectAccessible(player);
  expect(players).toEqual([]);
  await tap(player, 'Join');
  await expect(banner(player)).toContainText('Your roll');
  await expectAccessible(player);
  await openTab(player, 'Play');
  await expect(banner(player)).toBeVisible();
  await expectAccessible(player);
  await expect(seat(referee, 'Vesper')).toContainText('connected');
  await expectAccessible(referee);
  expect([referees.length, players.length]).toEqual([1, 1]);
});

test('a hit that the referee resolves for an absent player counts once', async ({
  page: referee,
}) => {
  const link = await openTable(referee);
  const vesper = await joinAsVesper(referee, link);
  const tv = await watchOnTv(referee, link);
  await rollInitiative(vesper, 1);
  await expect(banner(tv)).not.toContainText('waiting for Vesper');
  const play = vesper.url();
  await vesper.goto('about:blank');
  await expect(seat(referee, 'Vesper')).toContainText('not connected');

  await tap(referee, 'Roll for NPCs');
  await playUntil(referee, /^Ganger/);
  await shoot(referee, 'Vesper');
  await expect(seat(tv, 'Vesper')).toContainText('hit waiting');
  await expectAccessible(referee);
  // A bare leg, a 1 for damage, no Luck and a 1 to save: PF 5 + 1 − BTM 2 is 4 boxes.
  await tap(referee, /^Resolve for/, 8, 1, 0, 1);
  await expectHarm(tv, 'Vesper', 4);

  await vesper.goto(play);
  await expect(figure(vesper, 'Wound penalty')).toHaveText('−4');
  await expect(banner(vesper)).not.toContainText('attacks you');
  await tap(vesper, 'Box 6');
  await expectHarm(tv, 'Vesper', 6);
});

test('the referee removes a player, makes a new link, and stops', async ({ page: referee }) => {
  const oldLink = await openTable(referee);
  const vesper = await joinAsVesper(referee, oldLink);
  const tv = await watchOnTv(referee, oldLink);

  await tap(referee, 'Share', 'Remove Vesper');
  await expect(vesper.getByText('The referee has removed you')).toBeVisible();
  await expect(seat(tv, 'Vesper')).toHaveCount(0);
  await tap(referee, 'Let back Vesper');
  await expect(seat(tv, 'Vesper')).toBeVisible();
  await expect(banner(vesper)).toContainText('Your roll');

  await tap(referee, /^New link/);
  await expectOnAll([vesper, tv], 'Connection', 'Off · there is a new link');
  await expect(tv.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await expect(figure(referee, 'Link')).not.toHaveValue(oldLink);
  const newLink = await figure(referee, 'Link').inputValue();
  await vesper.goto(newLink);
  await tap(vesper, 'Join');
  await expect(figure(referee, 'Connection')).toHaveText('Live · 1 phone');
  await expect(figure(vesper, 'Connection')).toHaveText('Live');

  await tap(referee, 'Stop');
  await expect(figure(vesper, 'Connection')).toHaveText('Off · the referee has stopped');
  await tap(referee, 'Go live');
  await expect(figure(referee, 'Link')).toHaveValue(newLink);
  await tap(referee, 'Close', 'Skip to turn 2');
  await expect(figure(vesper, 'Turn')).toHaveText('2');
  await expect(figure(vesper, 'Connection')).toHaveText('Live');
  await expect(figure(tv, 'Turn')).toHaveText('1');
});

test('a group’s hits reach a player one by one, each with its result', async ({
  page: referee,
}) => {
  await referee.goto('./#/fight');
  await tap(referee, 'New encounter', 'Add combatants', 'Raise How many');
  await referee.getByText('Act as one group').click();
  await tap(referee, '+ Ganger × 2', /^Done \d/, 'Start', 'Roll for NPCs');
  const vesper = await joinAsVesper(referee, await goLive(referee));
  await rollInitiative(vesper, 1);
  await playUntil(referee, /^Ganger/);
  await tap(referee, /^Attack/);
  await choose(referee, /^Point blank/);
  await tap(referee, 9);
  await expect(referee.getByRole('region', { name: 'Waiting for Vesper' })).toContainText(
    '1 more to come',
  );

  // Location, d6, Luck and the save.
  await tap(vesper, 3, 4, 0, 1);
  await expect(result(vesper)).toContainText('(torso). Conscious');
  await expect(banner(vesper)).toContainText(/Ganger \d attacks you/);
  await expectAccessible(vesper);
  await tap(vesper, 'Open');
  await expect(vesper.getByRole('heading', { name: 'Take a hit' })).toBeVisible();
});
