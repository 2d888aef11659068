// A game night on three phones and a TV, by each way of hosting it.
import {
  banner,
  expect,
  expectHarm,
  expectOnAll,
  HOSTS,
  joinAsVesper,
  news,
  openTable,
  pass,
  playUntil,
  rollInitiative,
  seat,
  shoot,
  startEncounter,
  watchOnTv,
} from './support/live';
import { newPhone, ON_LAN, test } from './support/phone';
import { choose, figure, openTab, tap } from './support/taps';

test.use({ launchOptions: ON_LAN });

for (const [name, startHost] of Object.entries(HOSTS)) {
  test(`a table plays through ${name}`, async ({ page: referee, browser }) => {
    test.slow();
    const host = await startHost();
    const link = await openTable(referee, host);
    expect(link.length).toBeLessThan(300);

    const kit = await newPhone(browser);
    await test.step('one joins with no character, and makes one', async () => {
      await kit.goto(link);
      expect(await kit.evaluate(() => isSecureContext)).toBe(!name.endsWith('plain http'));
      await tap(kit, 'Join', 'New character');
      await figure(kit, 'Name').fill('Kit');
      await openTab(kit, 'Fight');
      await expect(seat(referee, 'Kit')).toBeVisible();
    });
    const vesper = await joinAsVesper(referee, link);
    const tv = await watchOnTv(referee, link);
    const all = [referee, vesper, kit, tv];
    await expectOnAll([referee, tv], 'Connection', 'Live · 2 phones');
    await expect(tv.getByRole('img', { name: 'QR code' })).toBeVisible();

    await test.step('a player’s shot is resolved with no tap of the referee’s', async () => {
      // No ganger can beat Vesper's 23, nor her second action on 16.
      await rollInitiative(vesper, 10);
      await rollInitiative(kit, 1);
      await tap(referee, 'Roll for NPCs');
      await expectOnAll(all, 'Acting now', 'Vesper');
      await expect(banner(vesper)).toContainText('Your go');

      // 24 against 7 is PF 7, so even a d6 of 1 marks 6 boxes at BODY 6.
      await tap(vesper, /^Attack/);
      await choose(vesper, 'Ganger 1');
      await choose(vesper, /^Point blank/);
      await tap(vesper, /^Called shot/);
      await choose(vesper, 'Head');
      await tap(vesper, /^More/, 'Ambush +5', 8);
      for (const page of [vesper, kit, tv]) {
        await expect(news(page)).toContainText(/Vesper (drops|kills) Ganger 1/);
      }
      await expect(seat(tv, 'Ganger 1')).toContainText(/down|dead/);
      await expect(figure(vesper, 'Rounds left')).toHaveText(/^7/);
    });

    await test.step('play goes on while the relay is down, and it comes back wiped', async () => {
      await expect(banner(tv)).toContainText('segment 16');
      await host.stop();
      await expectOnAll(all, 'Connection', 'Connecting');
      await expect(referee.getByRole('alert')).toContainText('down or out of reach');
      await pass(vesper);
      await expect(banner(vesper)).toContainText('Waiting');
      await openTab(kit, 'Play');
      await tap(kit, 'Box 1');
      await openTab(kit, 'Fight');

      await host.start();
      await expectOnAll(all, 'Connection', /^Live/);
      await expectHarm(tv, 'Kit', 1);
      await expect(banner(vesper)).not.toContainText('Waiting');
      await expect(banner(tv)).not.toContainText('segment 16');
      await expect(referee.getByRole('alert')).toHaveCount(0);
    });

    await test.step('an NPC’s hit opens on its target’s phone', async () => {
      await playUntil(referee, /Ganger 2/);
      // The ganger's own die may tie with Kit's.
      await expectOnAll(all, 'Acting now', /^Ganger 2/);
      await shoot(referee, 'Vesper');
      await expect(news(tv)).toContainText('Ganger 2 attacks Vesper');
      await expect(vesper.getByRole('heading', { name: 'Ganger 2 attacks you' })).toBeVisible();
      // A bare leg, a 1 for damage, no Luck and a 1 to save: PF 5 + 1 − BTM 2 is 4 boxes.
      await tap(vesper, 8, 1, 0, 1);
      await expect(figure(vesper, 'Wound penalty')).toHaveText('−4');
      await expectHarm(tv, 'Vesper', 4);
      await expect(news(kit)).toContainText('Ganger 2 wounds Vesper');
    });

    await test.step('phones come back by themselves after a reload', async () => {
      for (const page of [referee, kit, tv]) await page.reload();
      await tap(referee, /^(New turn|Skip to turn 2)$/);
      await expectOnAll(all, 'Turn', '2');
      await rollInitiative(kit, 9);
      await expect(banner(tv)).toContainText('waiting for Vesper to roll');
    });

    await test.step('the link lasts into the next encounter', async () => {
      await tap(referee, 'End encounter', 'All encounters');
      await expect(tv.getByRole('heading', { name: 'Over' })).toBeVisible();
      await startEncounter(referee, 'Rooftop');
      await expectOnAll(all, 'Turn', '1');
      await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Rooftop');
      await expectHarm(tv, 'Vesper', 4);
      for (const player of [vesper, kit]) await expect(banner(player)).toContainText('Your roll');
    });
  });
}
