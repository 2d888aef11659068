// Run by `npm run fixtures`.
import { writeFileSync } from 'node:fs';
import { readLink, urlOf } from '../../src/exchange/links/link';
import * as send from '../../src/exchange/links/send';
import { FORMAT } from '../../src/game/records';
import { backupText } from '../exchange/backup/support';
import { anyAttempt } from '../support/anyAction';
import { newPhone, startersFor } from '../support/phone';
import { seededDie } from '../support/seeded';
import { dumpDatabase } from '../support/stored';
import { fixture, phoneOn } from './support';

const BASE = 'https://referee.example.org/firefight/a/';
const TABLES = [
  ['fnff3', 'hex'],
  ['classic', 'plain'],
  ['descriptive', 'pool'],
];
const die = seededDie(1);

const save = (name, text) => writeFileSync(`test/fixtures/${name}-${FORMAT}.json`, `${text}\n`);

/** Plays at random until an attack is made that can be sent. Resolves to its entry. */
async function attack(phone, id) {
  for (;;) {
    const { actionId, values, answers, outcome } = anyAttempt(phone.sceneOf(id), die) ?? {};
    const isWanted = outcome?.shots?.length || actionId === 'initiative';
    const entry = isWanted && (await phone.act(id, actionId, values, answers));
    if (entry?.shot) return entry;
  }
}

async function linksUnder(damage, order) {
  const [referee, player] = [await newPhone(), await newPhone()];
  const fightId = await referee.openSample(damage, order);
  const id = await player.createPlayer((await startersFor(damage)).sample, damage);
  const frozen = ({ payload }) => {
    const url = urlOf(BASE, payload);
    return { url, holds: readLink(url).link };
  };
  const board = frozen(send.boardLink(referee.snapshot, fightId));
  await player.tap({ type: 'join', board: board.holds.board, characterId: id });
  const entry = await attack(player, id);
  const links = [
    board,
    frozen(send.reportLink(player.snapshot, fightId)),
    frozen(send.attackLink(player.snapshot, entry)),
    frozen(send.characterLink(player.snapshot, id)),
    frozen(send.tableLink(referee.snapshot, board.holds.board.table.id)),
  ];
  return links.map((link) => [`${link.holds.kind}, ${damage} in ${order}`, link]);
}

const links = [];
for (const table of TABLES) links.push(...(await linksUnder(...table)));
save('links/version', JSON.stringify(Object.fromEntries(links)));

// The first format's database holds nearly every kind of record. The rest is played on top of it.
const phone = await phoneOn(fixture('database/version-1'));
const { character } = phone.snapshot.phone;
await attack(phone, character);
const image = 'data:image/jpeg;base64,/9j/4AAQSkZJRg==';
await phone.tap({ type: 'setPortrait', id: character, image });
await phone.edit('characters', character, (old) => ({ ...old, name: 'Zoë “夜” 🦊' }));
await phone.undo();
save('database/version', JSON.stringify(await dumpDatabase(phone.indexedDB)));
save('backup/format', await backupText(phone));
