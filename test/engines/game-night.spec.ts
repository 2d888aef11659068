import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { startServer } from '../browser/support/phone';
import { buildDatabase } from '../support/stored';
import { PHONE_SIZE } from './engine';
import { firefox } from './firefox';
import { named, Phone, SCREEN, TITLE, UNDO } from './phone';
import { webkit } from './webkit';

const cleanUps: (() => Promise<unknown>)[] = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

for (const engine of [firefox, webkit]) {
  const comingBack = engine.keepsProfile ? 'a restart' : 'a reload (its driver keeps no profile)';

  test(`${engine.name} plays offline, keeps wounds over ${comingBack} and trades links`, async () => {
    const { url, stop } = await startServer({ path: '/firefight/' });
    cleanUps.push(stop);
    const player = await firstVisit(engine, url);
    const referee = await firstVisit(engine, url);
    console.log(player.page.version);
    expect(await player.page.evaluate('innerWidth')).toBe(PHONE_SIZE.width);

    await test.step('an attack and a hit', () => shootAndBeShot(player));
    await test.step(`offline, after ${comingBack}`, async () => {
      await stop();
      await expect(fetch(url)).rejects.toThrow();
      await comeBack(player, engine, url);
    });
    await test.step('a board and a report, offline', () => tradeLinks(referee, player, url));
    await test.step('the hex map, offline', () => openMap(player, url));
  });

  test(`${engine.name} upgrades a database of format 1`, async () => {
    const { url, stop } = await startServer();
    const phone = new Phone(engine);
    cleanUps.push(stop, () => phone.discard());
    await phone.open();
    // On the app's origin, with none of its code.
    await phone.page.goto(`${url}icon-192.png`);
    const frozen = await readFile('test/fixtures/database/version-1.json', 'utf8');
    await phone.page.evaluate(`(${buildDatabase})(${frozen})`);

    await phone.page.goto(url);
    await phone.expectText(named('Wound penalty')).toBe('−2');
    await phone.tap('Undo');
    await phone.expectText(named('Wound penalty')).toBe('0');
  });
}

async function firstVisit(engine, url) {
  const phone = new Phone(engine);
  cleanUps.push(() => phone.discard());
  await phone.open();
  await phone.page.goto(url);
  await expect
    .poll(() => phone.page.evaluate('navigator.serviceWorker.controller?.state'))
    .toBe('activated');
  return phone;
}

async function shootAndBeShot(player) {
  await player.tap('Sample character');
  await player.expectText(named('Reaction')).toBe('8');

  await player.tap('Attack');
  await player.expectText(SCREEN).toContain('Roll for me');
  await player.photograph('attack');
  await player.tap(7);
  // REF 9, Handgun 6 and the 7, less 5 for short range.
  await player.expectText(named('Result')).toContain('17 after range');

  // PF 4 to the torso, a 4 for damage, 2 Luck spent, and a 1 for the stun save.
  await player.tap('Take a hit', 4, 3, 4, 2, 1);
  await player.expectText(named('Result')).toContain('2 boxes (torso). Conscious');
  await expectWounded(player);
  await player.photograph('play');
}

async function expectWounded(player) {
  await player.expectText(TITLE).toBe('Vesper');
  await player.expectText(named('Wound penalty')).toBe('−2');
  await player.expectText(named('Luck left')).toBe('4');
}

async function comeBack(player, engine, url) {
  if (engine.keepsProfile) {
    await player.open();
    await player.page.goto(url);
  } else {
    await player.page.reload();
  }
  await expectWounded(player);

  await player.tap('Sheet');
  await player.expectText(named('REF')).toBe('9');
  await player.expectText(UNDO).toContain('2 boxes');
  await player.photograph('sheet');
}

async function tradeLinks(referee, player, url) {
  await referee.page.goto(`${url}#/fight`);
  await referee.tap('Sample fight');
  await referee.expectText(named('Turn')).toBe('1');
  await referee.expectText(UNDO).toContain('sample');
  await referee.photograph('fight');

  await player.page.goto(await linkFrom(referee, 'Share'));
  await referee.photograph('share');
  await player.tap('Join');
  await player.expectText(named('Turn')).toBe('1');
  await player.expectText(SCREEN).toContain('Ganger 2');
  await player.photograph('board');

  await referee.page.goto(await linkFrom(player, 'Report'));
  await referee.tap('Take the report');
  await referee.expectText(named('Turn')).toBe('1');
  await referee.expectText('//li[contains(., "Vesper")]').toContain('−2 to rolls');
}

async function linkFrom(phone, button) {
  await phone.tap(button);
  await phone.expectText(named('Link')).toContain('#/l/');
  return phone.read(named('Link'));
}

async function openMap(phone, url) {
  await phone.page.goto(`${url}#/table`);
  await phone.tap('Hex phases');
  await phone.expectText(SCREEN).toContain('Hexes moved');
  await phone.page.goto(`${url}#/fights`);
  await phone.tap('Sample fight', 'Open the map', 'Warehouse');
  await phone.expectText(named('On the map')).toContain('Tap a hex');
  await phone.expectText(UNDO).toContain('Warehouse');
  await phone.photograph('map');
}
