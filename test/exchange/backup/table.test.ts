// Restoring and deleting, on phones that share a table.
import { beforeEach, describe, expect, test } from 'vitest';
import { oneCharacter } from '../../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../../src/exchange/backup/format';
import { characterLink } from '../../../src/exchange/links/send';
import { postsOf } from '../../../src/exchange/posts';
import { compare, isShown } from '../../../src/game/bundles';
import { hostOf } from '../../../src/game/sharing/hosting';
import { newPhone, startersFor } from '../../support/phone';
import {
  joinByLink,
  opened,
  shareBoard,
  shareReport,
  spareKeys,
  take,
  urlFor,
} from '../links/by-link';
import { backUp, backupText, restore } from './support';

const { sample } = await startersFor('fnff3');
const LIVE = { relays: ['ws://localhost:1'], secret: 'A'.repeat(22) };

let referee;
let player;
let fightId;
let id;
beforeEach(async () => {
  [referee, player] = [await newPhone(), await newPhone()];
  fightId = await referee.openSample();
  id = await joinByLink(referee, fightId, player, { ...sample, name: 'Zoë' }, 'fnff3');
});

const report = async (to = referee) => take(to, await shareReport(player));
const board = async (to = player) => take(to, await shareBoard(referee, fightId));
const luckOn = (phone) => phone.sceneOf(id).actor.condition.luckSpent;
const questions = (phone, backup) =>
  compare(backup, phone.snapshot)
    .filter((bundle) => isShown(bundle) && !['same', 'new'].includes(bundle.standing))
    .map(({ key }) => key);
const ownFile = ({ snapshot }) =>
  writeBackup(oneCharacter(snapshot, snapshot.characters.get(id), 'spare'), 0).text;

/** The referee changes the player's condition. A point of Luck shows each time that it counts. */
const correct = () => referee.act(id, 'luck-spend');

/** A deed that changes the encounter: the player's place in the turn. */
async function rollInitiative() {
  await referee.tap({ type: 'rollFor', id: fightId, turn: 1, who: 'NPCs' });
  await player.act(id, 'initiative', {}, [5]);
  return player.sceneOf(id).actor.place;
}

test('keys are in a backup, and in no link or character file', async () => {
  for (const phone of [referee, player]) {
    const [keys] = phone.snapshot.keys.values();
    expect(await backupText(phone)).toContain(keys.private);
    const links = [
      await shareBoard(referee, fightId),
      await shareReport(player),
      urlFor(characterLink(phone.snapshot, id)),
    ];
    expect(JSON.stringify(links.map(opened)) + ownFile(phone)).not.toContain(keys.private);
  }
});

describe('on a new phone', () => {
  test('a referee and a player go on by link, each with an id of its own', async () => {
    await correct();
    await board();
    const old = [referee, player];
    [referee, player] = [await newPhone(), await newPhone()];
    await restore(referee, await backUp(old[0]));
    await restore(player, await backUp(old[1]));
    expect(player.snapshot.phone.id).not.toBe(old[1].snapshot.phone.id);

    await report();
    await correct();
    await board();
    await report();
    expect([luckOn(referee), luckOn(player)]).toEqual([2, 2]);
    expect(hostOf(referee.snapshot).rival).toBeUndefined();
  });

  test('Undo takes it all back but the keys, and Redo brings it as it was', async () => {
    await rollInitiative();
    await correct();
    await report();
    await board();
    for (const source of [referee, player]) {
      const phone = await newPhone();
      await restore(phone, await backUp(source));
      const restored = phone.records();
      await phone.undo();
      expect(phone.contents()).toEqual(restored.keys);
      await phone.redo();
      expect(phone.records()).toEqual(restored);
    }
  });
});

test('a restored phone connects to no relay, new or not', async () => {
  await referee.tap({ type: 'goLive', ...LIVE });
  const [{ invitation }] = postsOf(referee.snapshot);
  const joining = { door: invitation, role: 'player', characterId: id, keys: spareKeys() };
  await player.tap({ type: 'join', ...joining });
  for (const phone of [referee, player]) {
    const [backup, other] = [await backUp(phone), await newPhone()];
    await restore(other, backup);
    expect([phone, other].map(({ snapshot }) => postsOf(snapshot).length)).toEqual([1, 0]);
    await phone.act(id, 'mark', { box: 1 });
    await restore(phone, backup, { [`characters/${id}`]: 'theirs' });
    expect(postsOf(phone.snapshot)).toEqual([]);
  }
});

test('bringing in another character does not interrupt a live table', async () => {
  await referee.tap({ type: 'goLive', ...LIVE });
  const other = await newPhone();
  await other.createPlayer(sample);
  await restore(referee, await backUp(other));
  expect(postsOf(referee.snapshot)).toHaveLength(1);
});

test('a backup that is no news asks nothing and changes nothing', async () => {
  await rollInitiative();
  await report();
  const backups = [await backUp(referee), await backUp(player)];
  await board();
  await report();
  await board();
  for (const [at, phone] of [referee, player].entries()) {
    const [records, { restores, fight }] = [phone.records(), phone.snapshot.phone];
    expect(questions(phone, backups[at])).toEqual([]);
    await restore(phone, backups[at]);
    expect(phone.records()).toEqual(records);
    expect(phone.snapshot.phone).toMatchObject({ fight });
    expect(phone.snapshot.phone.restores).toBe(restores);
  }
});

describe('a change by the referee counts once', () => {
  test.each([
    ['mine', 1],
    ['theirs', 0],
  ])('where the player keeps %s over a backup from before it', async (keep, luck) => {
    const backup = await backUp(player);
    await correct();
    await board();
    await restore(player, backup, { [`characters/${id}`]: keep });
    expect(luckOn(player)).toBe(luck);
    await board();
    expect(luckOn(player)).toBe(1);
  });

  test.each(['mine', 'theirs'])('where they keep %s over a backup from after it', async (keep) => {
    const spare = await newPhone();
    await restore(spare, await backUp(player));
    await correct();
    await board();
    await restore(spare, await backUp(player), { [`characters/${id}`]: keep });
    await board(spare);
    expect(luckOn(spare)).toBe(1);
  });

  test('where they replace the character from its own file', async () => {
    await correct();
    await board();
    await restore(player, readBackupText(ownFile(player)), { [`characters/${id}`]: 'theirs' });
    await board();
    expect(luckOn(player)).toBe(1);
  });

  test('where they delete the table, and join again', async () => {
    await correct();
    await board();
    await player.tap({ type: 'forgetBoard', id: player.snapshot.phone.fight });
    await board();
    expect(luckOn(player)).toBe(1);
  });

  test('where it is all that is new in the referee’s backup', async () => {
    const spare = await newPhone();
    await restore(spare, await backUp(referee));
    await correct();
    await shareBoard(referee, fightId);
    const backup = await backUp(referee);
    expect(questions(spare, backup)).toContain(`characters/${id}`);
    await restore(spare, backup, { [`characters/${id}`]: 'theirs' });
    expect(luckOn(spare)).toBe(1);
  });
});

describe('the referee’s answers go with the encounter', () => {
  test.each([
    ['encounters', 0],
    ['characters', 1],
  ])('so replacing the older of %s leaves %i, and the deed counts once', async (kind, left) => {
    const place = await rollInitiative();
    const backup = await backUp(referee);
    await report();
    const before = referee.records();
    await restore(referee, backup, {
      [`${kind}/${kind === 'characters' ? id : fightId}`]: 'theirs',
    });
    expect(referee.snapshot.answers.size).toBe(left);

    await referee.undo();
    expect(referee.records().answers).toEqual(before.answers);
    await referee.redo();
    expect(referee.snapshot.answers.size).toBe(left);
    await shareReport(player);
    await player.act(id, 'luck-spend');
    await report();
    expect(referee.sceneOf(id).actor.place).toEqual(place);
    expect([...referee.snapshot.answers.values()]).toMatchObject([{ verdict: 'done' }]);
  });
});

test.each(['mine', 'theirs'])(
  'a phone with a table of its own is asked, and keeps %s',
  async (keep) => {
    const other = await newPhone();
    await shareBoard(other, await other.openSample());
    const hosts = { mine: other.records().hosts, theirs: referee.records().hosts };
    const backup = await backUp(referee);
    expect(questions(other, backup)).toEqual(['hosts/own']);
    await restore(other, backup, { 'hosts/own': keep });
    expect(other.records().hosts).toEqual(hosts[keep]);
    await other.undo();
    expect(other.records().hosts).toEqual(hosts.mine);
    expect(other.snapshot.keys.size).toBe(2);
  },
);

describe('deleting leaves nothing behind, and Undo brings it back', () => {
  const sizes = ({ snapshot }) =>
    ['deeds', 'guests', 'incoming', 'answers'].map((kind) => snapshot[kind].size);
  beforeEach(async () => {
    await rollInitiative();
    await report();
    await board();
    await correct();
  });

  test.each(['deleteCharacter', 'forgetBoard'])('on %s by a player', async (type) => {
    const before = player.contents();
    await player.tap({ type, id: type === 'forgetBoard' ? player.snapshot.phone.fight : id });
    expect(sizes(player)).toEqual([0, 0, 0, 0]);
    await player.undo();
    expect(player.contents()).toEqual(before);
  });

  test('of a guest, once their fight has gone too', async () => {
    const before = referee.contents();
    await referee.tap({ type: 'deleteCharacter', id });
    expect(sizes(referee)).toEqual([0, 0, 0, 1]);
    await referee.tap({ type: 'deleteEncounter', id: fightId });
    expect(sizes(referee)).toEqual([0, 0, 0, 0]);
    for (const _step of ['encounter', 'guest']) await referee.undo();
    expect(referee.contents()).toEqual(before);
  });
});
