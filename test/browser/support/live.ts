// A live table: its servers, and what the people at it do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect as base, type Page } from '@playwright/test';
import { freePort, RELAY_KINDS, startRelay } from '../../support/relays';
import { LAN_HOST, newPhone, startServer, TV, whenTestEnds } from './phone';
import { choose, figure, openSample, openTab, tap } from './taps';

/** A phone may have to wait out a pause between its tries at a relay. */
export const expect = base.configure({ timeout: 12_000 });

export const seat = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) });

/** The row of a player whose phone the referee hears. */
export const connected = (referee: Page, name: string) =>
  seat(referee, name).filter({ hasText: /(?<!not )connected/ });

export const banner = (page: Page) => page.getByRole('region', { name: 'Whose go' });

export const news = (page: Page) => page.getByRole('list', { name: 'What happened' });

export async function expectOnAll(pages: Page[], label: string, text: string | RegExp) {
  for (const page of pages) await expect(figure(page, label)).toHaveText(text);
}

/** A relay that can be killed, and started again with all forgotten. */
async function restartable(launch: () => Promise<{ stop(): Promise<unknown> }>) {
  let running = await launch();
  whenTestEnds(() => running.stop());
  return {
    stop: () => running.stop(),
    async start() {
      running = await launch();
    },
  };
}

async function runCommand(...options: string[]) {
  const command = spawn(process.execPath, ['bin/firefight.js', ...options], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(command, 'close');
  await once(command.stdout, 'data');
  return {
    stop() {
      command.kill('SIGKILL');
      return ended;
    },
  };
}

/** Each gives the app's `url` for the referee, and any `relay` whose address they must type. */
export const HOSTS = {
  async 'the built-in relay, on plain http'() {
    const port = await freePort();
    const address = `http://${LAN_HOST}:${port}/`;
    const server = await restartable(() => runCommand('--port', `${port}`, '--address', address));
    return { ...server, url: `http://127.0.0.1:${port}/` };
  },
  ...(RELAY_KINDS.includes('mosquitto') && {
    async 'Mosquitto, from a static host'() {
      const port = await freePort();
      const broker = await restartable(() => startRelay('mosquitto', port));
      const { url } = await startServer({ path: '/table/' });
      return { ...broker, url, relay: `ws://127.0.0.1:${port}/relay` };
    },
  }),
};

/** From the list of fights, to a fight with two NPCs and nobody else yet. */
export async function startEncounter(referee: Page, name: string, npc = 'Ganger') {
  await tap(referee, 'New encounter');
  await figure(referee, 'Encounter').fill(name);
  await tap(referee, 'Add combatants', 'Raise How many', `+ ${npc} × 2`, /^Done \d/, 'Start');
  await expect(figure(referee, 'Turn')).toHaveText('1');
}

/** Gives the invitation, and goes back to Fight. */
export async function goLive(referee: Page, relay?: string) {
  await tap(referee, 'Share', 'Go live');
  if (relay) {
    await referee.getByLabel('Relay address').fill(relay);
    await tap(referee, 'Go live');
  }
  await expect(figure(referee, 'Connection')).toHaveText(/^Live/);
  const link = await figure(referee, 'Link').inputValue();
  await tap(referee, 'Close');
  return link;
}

export async function openTable(referee: Page, { url = './', relay = undefined } = {}) {
  await referee.goto(`${url}#/fight`);
  await startEncounter(referee, 'Alley');
  return goLive(referee, relay);
}

/** A new phone on which the sample character, Vesper, has joined. */
export async function joinAsVesper(referee: Page, link: string) {
  const phone = await newPhone(referee.context().browser());
  await openSample(phone, link.split('#')[0]);
  await phone.goto(link);
  await tap(phone, 'Join');
  await expect(connected(referee, 'Vesper')).toBeVisible();
  await expect(banner(phone)).toBeVisible();
  await openTab(phone, 'Play');
  return phone;
}

export async function watchOnTv(referee: Page, link: string) {
  const tv = await newPhone(referee.context().browser(), TV);
  await tv.goto(link);
  await tap(tv, 'Watch');
  await expect(tv).toHaveURL(/#\/screen/);
  return tv;
}

export async function rollInitiative(player: Page, die: number) {
  await banner(player)
    .getByRole('button', { name: /initiative/i })
    .click();
  await tap(player, die);
}

/** The referee passes over everyone else's go. */
export async function playUntil(referee: Page, name: RegExp) {
  const acting = figure(referee, 'Acting now');
  await expect(acting).not.toHaveText('Nobody');
  while (!name.test(await acting.textContent())) {
    const before = await referee.getByRole('main').textContent();
    await tap(referee, /^Next/);
    await expect(referee.getByRole('main')).not.toHaveText(before);
  }
}

/** At point blank with a 9, which cannot miss. */
export async function shoot(page: Page, target: string) {
  await tap(page, /^Attack/);
  await choose(page, target);
  await choose(page, /^Point blank/);
  await tap(page, 9);
}

export async function pass(player: Page) {
  await expect(banner(player)).toContainText('Your go');
  await banner(player).getByRole('button').last().click();
}

/** The boxes that a TV shows as marked. */
export const expectHarm = (tv: Page, name: string, boxes: number) =>
  expect(seat(tv, name).getByRole('img')).toHaveAccessibleName(`${boxes} of 10 marked`);
