import { beforeEach, expect, it } from 'vitest';
import { attackLink } from '../../../src/exchange/links/send';
import { previewAttack } from '../../../src/game/links/attacks';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { rollOut, seedTheApp } from './fights';
import { linkedPhone, opened } from './linked';

let referee;
let player;
let id = '';
let own = '';
let ganger = '';
beforeEach(async () => {
  seedTheApp(1);
  [referee, player] = [await linkedPhone(), await linkedPhone()];
  id = await referee.openSample();
  own = await player.createPlayer(starters.sample);
  await player.openBoard(await referee.share('board', id));
  await referee.openReport(await player.share('report', id));
  ganger = player.sceneOf(own).strangers[0].id;
});

/** Every d10 comes up 9, and every d6 a 6. */
const high = (sides) => Math.min(9, sides);

async function shoot(phone, actorId, target) {
  const { attempt } = rollOut(
    phone.sceneOf(actorId),
    'attack',
    { target, band: 'pointBlank', stance: 'unaware' },
    high,
  );
  return (await phone.tap(attempt)).seq;
}
const sent = async (phone, seq) => opened(await phone.share('attack', seq)).attack;
const preview = async (phone, attack) => previewAttack(phone.snapshot, attack);
const boxesOn = async (phone, id) => phone.sceneOf(id).actor.condition.wounds.fnff3?.boxes;

async function resolve(phone, attack, targetId) {
  const { attempt } = rollOut(phone.sceneOf(targetId), 'hit', attack.values, high);
  return phone.tap({ type: 'takeAttack', attack, hit: attempt });
}

it('wounds once, however often it is sent or opened, until it is undone', async () => {
  const seq = await shoot(player, own, ganger);
  const attack = await sent(player, seq);
  await resolve(referee, attack, ganger);
  const boxes = await boxesOn(referee, ganger);
  expect(boxes).toBeGreaterThan(0);

  await expect(resolve(referee, await sent(player, seq), ganger)).rejects.toThrow(
    'already been resolved',
  );
  expect(await boxesOn(referee, ganger)).toBe(boxes);
  await referee.undo();
  await resolve(referee, attack, ganger);
  expect(await boxesOn(referee, ganger)).toBe(boxes);
});

it('stores no attack id where the wound could not be stored', async () => {
  const attack = await sent(player, await shoot(player, own, ganger));
  const hit = referee.plan(ganger, 'hit', attack.values, []);
  await expect(referee.tap({ type: 'takeAttack', attack, hit })).rejects.toThrow(
    'nothing was done',
  );
  expect(referee.snapshot.attacks.get(attack.id)).toBeUndefined();
});

it('is resolved only on the phone that keeps the target’s wounds', async () => {
  const atPlayer = await sent(referee, await shoot(referee, ganger, own));
  await expect(preview(referee, atPlayer)).rejects.toThrow(
    'Vesper, whose wounds are kept on another phone',
  );
  expect((await preview(player, atPlayer)).likeliestId).toBe(own);

  const atGanger = await sent(player, await shoot(player, own, ganger));
  await expect(preview(player, atGanger)).rejects.toThrow('Ganger 1, whose wounds');
});

it('asks the referee whom an attack on nobody in particular is for', async () => {
  const { targets, likeliestId } = await preview(
    referee,
    await sent(player, await shoot(player, own, 'none')),
  );
  expect(likeliestId).toBeUndefined();
  expect(targets).toContainEqual({ id: ganger, name: 'Ganger 1' });
});

it('does not name a hidden attacker', async () => {
  const seq = await shoot(referee, ganger, own);
  expect((await sent(referee, seq)).by).toBe('Ganger 1');
  await referee.tap({ type: 'setHidden', encounterId: id, id: ganger, hidden: true });
  expect((await sent(referee, seq)).by).toBeUndefined();
});

it('is readable in a chat, and cannot be sent once undone', async () => {
  const seq = await shoot(player, own, ganger);
  expect(attackLink(player.snapshot, await player.db.log.get(seq)).words).toMatch(
    /^Shot at Ganger 1: \d+ after range, PF \d+$/,
  );
  await player.undo();
  await expect(sent(player, seq)).rejects.toThrow('was undone');
});

it('refuses an attack under other rules', async () => {
  const attack = { ...(await sent(player, await shoot(player, own, ganger))), rules: 'classic' };
  await expect(resolve(referee, attack, ganger)).rejects.toThrow(
    'is for Classic FNFF, but Ganger 1 plays FNFF the Third',
  );
});
