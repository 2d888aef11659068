// Run by `npm run fixtures`.
import { writeFileSync } from 'node:fs';
import { secretFrom } from '../../src/exchange/invitation';
import * as send from '../../src/exchange/links/send';
import { FORMAT } from '../../src/game/records';
import { hostOf } from '../../src/game/sharing/hosting';
import { backupText } from '../exchange/backup/support';
import {
  joinByLink,
  opened,
  shareBoard,
  shareReport,
  take,
  urlFor,
} from '../exchange/links/by-link';
import { anyAttempt } from '../support/anyAction';
import { newPhone, startersFor } from '../support/phone';
import { seededDie } from '../support/seeded';
import { dumpDatabase } from '../support/stored';
import { fixture, phoneOn } from './support';

const TABLES = [
  ['fnff3', 'hex'],
  ['classic', 'plain'],
  ['descriptive', 'pool'],
];
const die = seededDie(1);

/** It never writes over a fixture, which may be a released format's. */
const save = (name, text) =>
  writeFileSync(`test/fixtures/${name}-${FORMAT}.json`, `${text}\n`, { flag: 'wx' });

/** Plays at random until an attack is made that can be sent. Resolves to its entry. */
async function attack(phone, id) {
  for (;;) {
    const { actionId, values, answers, outcome } = anyAttempt(phone.sceneOf(id), die) ?? {};
    const isWanted = outcome?.shots?.length || actionId === 'initiative';
    const entry = isWanted && (await phone.act(id, actionId, values, answers));
    if (entry?.shot) return entry;
  }
}

async function goLive(referee) {
  const secret = secretFrom(crypto.getRandomValues(new Uint8Array(16)));
  await referee.tap({ type: 'goLive', relays: ['wss://relay.example.org/mqtt'], secret });
}

async function linksUnder(damage, order) {
  const [referee, player, loner] = [await newPhone(), await newPhone(), await newPhone()];
  const { sample } = await startersFor(damage);
  const fightId = await referee.openSample(damage, order);
  const id = await joinByLink(referee, fightId, player, { ...sample, name: 'Zoë “夜” 🦊' }, damage);
  await attack(player, id);
  const report = await shareReport(player);
  await take(referee, report);
  const scene = referee.sceneOf(id);
  await referee.act(id, scene.damage.tracks(scene)[0].mark.id, { box: 1 });
  await goLive(referee);
  const entry = await attack(loner, await loner.createPlayer(sample, damage));
  const others = [
    send.invitationLink(referee.snapshot, hostOf(referee.snapshot)),
    send.attackLink(loner.snapshot, entry),
    send.characterLink(player.snapshot, id),
    send.tableLink(referee.snapshot, hostOf(referee.snapshot).tableId),
  ];
  const urls = [await shareBoard(referee, fightId), report, ...others.map(urlFor)];
  return urls.map((url) => [
    `${opened(url).kind}, ${damage} in ${order}`,
    { url, holds: opened(url) },
  ]);
}

const links = [];
for (const table of TABLES) links.push(...(await linksUnder(...table)));
save('links/version', JSON.stringify(Object.fromEntries(links)));

// The first format's database holds nearly every kind of record. The rest is played on top of it.
const phone = await phoneOn(fixture('database/version-1'));
const { character, fight } = phone.snapshot.phone;
const guest = await newPhone();
const { sample } = await startersFor('fnff3');
const guestId = await joinByLink(phone, fight, guest, { ...sample, name: 'Guest' }, 'fnff3');
await guest.act(guestId, 'mark', { box: 1 });
await take(phone, await shareReport(guest));
await phone.act(guestId, 'luck-spend');
await goLive(phone);
await attack(phone, character);
const image = 'data:image/jpeg;base64,/9j/4AAQSkZJRg==';
await phone.tap({ type: 'setPortrait', id: character, image });
await phone.edit('characters', character, (old) => ({ ...old, name: 'Zoë “夜” 🦊' }));
await phone.undo();
save('database/version', JSON.stringify(await dumpDatabase(phone.indexedDB)));
save('backup/format', await backupText(phone));
