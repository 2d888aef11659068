// A live turn under the two orders that ask most of a player's phone.
import { place, playHexes, readout, showWholeMap, tapHex } from './support/hex-map';
import {
  banner,
  expect,
  expectOnAll,
  goLive,
  joinAsVesper,
  news,
  pass,
  playUntil,
  rollInitiative,
  seat,
  startEncounter,
  watchOnTv,
} from './support/live';
import { expectAccessible, newPhone, test } from './support/phone';
import { button, choose, figure, openTab, sitDown, tap } from './support/taps';

test('on the hex map, a player moves out of cover and shoots', async ({ page: referee }) => {
  await playHexes(referee);
  await referee.goto('./#/fight');
  await startEncounter(referee, 'Alley');
  const link = await goLive(referee);
  const vesper = await joinAsVesper(referee, link);
  const tv = await watchOnTv(referee, link);
  await rollInitiative(vesper, 10);
  await tap(referee, 'Roll for NPCs', 'Open the map', /^Warehouse/);
  await place(referee, { Vesper: 'G8', 'Ganger 1': 'L7' });
  await openTab(referee, 'Fight');
  await playUntil(referee, /Vesper/);
  await expect(banner(vesper)).toContainText('Your go');

  await openTab(vesper, 'Fight');
  await showWholeMap(vesper);
  await tapHex(vesper, 'L7');
  await expect(readout(vesper)).toContainText('No line of sight');
  await tapHex(vesper, 'G7');
  await tap(vesper, 'Move here');
  await expect(readout(vesper)).toContainText('Vesper. G7');
  await expect(seat(tv, 'Vesper')).toContainText('17 MP');
  await expectAccessible(vesper);
  await pass(vesper);
  await expect(banner(tv)).not.toContainText(/Vesper.*first move/);

  await playUntil(referee, /Vesper/);
  await expect(banner(vesper)).toContainText('Your go');
  await tapHex(vesper, 'L7');
  await expect(readout(vesper)).toContainText('15 m · Medium · In sight, no cover');
  await button(vesper, 'Attack').first().click();
  await tap(vesper, 9);
  for (const page of [vesper, tv]) await expect(news(page)).toContainText(/Vesper \w+ Ganger 1/);
  await expect(seat(tv, 'Vesper')).toContainText('11 MP');
});

test('under the pool, everyone waits for a player’s defence', async ({
  page: referee,
  browser,
}) => {
  await sitDown(referee, 'Quick Damage Classes', 'Initiative pool');
  await referee.goto('./#/fight');
  await startEncounter(referee, 'Alley', 'Thug');
  const link = await goLive(referee);
  const player = await newPhone(browser);
  await player.goto(link);
  await tap(player, 'Join', 'Sample character');
  await openTab(player, 'Play');
  const tv = await watchOnTv(referee, link);
  await expectOnAll([referee, player, tv], 'Acting now', 'Kestrel');
  await expect(seat(tv, 'Kestrel')).toContainText('22 points');

  await tap(player, /^Attack/);
  await choose(player, 'Thug 2');
  await tap(player, 3);
  await expect(news(tv)).toContainText(/Kestrel \w+ Thug 2/);
  await expect(seat(tv, 'Kestrel')).toContainText('18 points');

  await playUntil(referee, /Thug/);
  await tap(referee, /^Attack/, 3);
  await expect(player.getByRole('heading', { name: /^Thug \d attacks you/ })).toBeVisible();
  await expectOnAll([referee, tv], 'Acting now', 'Nobody');
  await expect(banner(tv)).toContainText(/Defending.*waiting for Kestrel/);
  await expectAccessible(player);
  await choose(player, /^Evade/);
  await tap(player, 18);
  await expect(news(tv)).toContainText(/Thug \d misses Kestrel/);
  await expect(figure(tv, 'Acting now')).not.toHaveText('Nobody');
});
