// An attack with no target travels by itself. Between joined phones it is a deed or a hit.
import { beforeEach, expect, it } from 'vitest';
import { attackLink } from '../../../src/exchange/links/send';
import { previewAttack } from '../../../src/game/links/attacks';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { opened, urlFor } from '../../exchange/links/by-link';
import { newPhone } from '../../support/phone';
import { high, roll, tableOf } from '../sharing/table';
import { rollOut } from './fights';

let table;
let referee;
let stranger;
let own = '';
let ganger = '';
beforeEach(async () => {
  table = await tableOf(['Kit']);
  ({ referee } = table);
  ganger = table.named('Ganger 1').id;
  stranger = await newPhone();
  own = await stranger.createPlayer(starters.sample);
});

const shoot = (phone, actorId, target = 'none') =>
  roll(phone, actorId, 'attack', { target, band: 'pointBlank' });
const linkTo = async (phone, { seq }) => attackLink(phone.snapshot, await phone.db.log.get(seq));
const sent = async (phone, entry) => opened(urlFor(await linkTo(phone, entry))).attack;
const preview = async (phone, attack) => previewAttack(phone.snapshot, attack);
const boxes = () => referee.sceneOf(ganger).actor.condition.wounds.fnff3?.boxes;

function resolve(attack) {
  const values = { ...attack.values, stance: 'unaware' };
  const { attempt } = rollOut(referee.sceneOf(ganger), 'hit', values, high);
  return referee.tap({ type: 'takeAttack', attack, hit: attempt });
}

it('wounds once, however often it is sent or opened, until it is undone', async () => {
  const entry = await shoot(stranger, own);
  const attack = await sent(stranger, entry);
  await resolve(attack);
  const marked = boxes();
  expect(marked).toBeGreaterThan(0);

  await expect(resolve(await sent(stranger, entry))).rejects.toThrow('already been resolved');
  expect(boxes()).toBe(marked);
  await referee.undo();
  await resolve(attack);
  expect(boxes()).toBe(marked);
});

it('stores no attack id where the wound could not be stored', async () => {
  const attack = await sent(stranger, await shoot(stranger, own));
  const hit = referee.plan(ganger, 'hit', attack.values, []);
  await expect(referee.tap({ type: 'takeAttack', attack, hit })).rejects.toThrow(
    'nothing was done',
  );
  expect(referee.snapshot.attacks.get(attack.id)).toBeUndefined();
});

it('is resolved only on the phone that keeps the target’s wounds', async () => {
  const [kit] = table.players;
  const attack = await sent(stranger, await shoot(stranger, own));
  const atKit = { ...attack, target: { id: kit.id, name: 'Kit' } };
  await expect(preview(referee, atKit)).rejects.toThrow('Kit, whose wounds are kept on another');
  expect((await preview(kit.phone, atKit)).likeliestId).toBe(kit.id);
  const atGanger = { ...attack, target: { id: ganger, name: 'Ganger 1' } };
  await expect(preview(kit.phone, atGanger)).rejects.toThrow('Ganger 1, whose wounds');
});

it.each([
  ['nobody in particular', undefined],
  ['a namesake from a fight that has ended', { id: 'longGone', name: 'Ganger 1' }],
])('asks the referee whom an attack on %s is for', async (_, target) => {
  const attack = { ...(await sent(stranger, await shoot(stranger, own))), target };
  const { targets, likeliestId } = await preview(referee, attack);
  expect(likeliestId).toBeUndefined();
  expect(targets).toContainEqual({ id: ganger, name: 'Ganger 1' });
});

it('does not name a hidden attacker', async () => {
  const entry = await shoot(referee, ganger);
  expect((await sent(referee, entry)).by).toBe('Ganger 1');
  await table.hide('Ganger 1');
  expect((await sent(referee, entry)).by).toBeUndefined();
});

it('is short, is readable in a chat, and cannot be sent once undone', async () => {
  const entry = await shoot(stranger, own);
  const link = await linkTo(stranger, entry);
  expect(link.words).toMatch(/^Shot: \d+ after range, PF \d+$/);
  expect(urlFor(link).length).toBeLessThanOrEqual(200);
  await stranger.undo();
  await expect(sent(stranger, entry)).rejects.toThrow('was undone');
});

it('travels in the report of a player who has joined', async () => {
  const [kit] = table.players;
  const link = await linkTo(kit.phone, await shoot(kit.phone, kit.id, ganger));
  expect(link.words).toMatch(/^Shot at Ganger 1: /);
  expect(opened(urlFor(link)).report.deeds).toMatchObject([{ doing: { actionId: 'attack' } }]);
});

it('refuses an attack under other rules', async () => {
  const attack = { ...(await sent(stranger, await shoot(stranger, own))), rules: 'classic' };
  await expect(resolve(attack)).rejects.toThrow(
    'is for Classic FNFF, but Ganger 1 plays FNFF the Third',
  );
});
