import { describe, expect, test } from 'vitest';
import { attemptOf } from '../../src/game/attempt';
import { findActionIn } from '../../src/game/referee/actions';
import { actingWith, groupedRows, groupName } from '../../src/game/referee/groups';
import { matchup, sidesOf } from '../../src/game/referee/size-up';
import { deedWords, summaryOf } from '../../src/game/referee/summary';
import { refereed, situationOf } from '../../src/game/scenes';
import { publicBoard } from '../../src/game/sharing/public-board';
import { headlineOf } from '../../src/game/sharing/words';
import { effectsOn } from '../../src/rules/common/effects';
import { Form } from '../../src/rules/core/form';
import { replay, rollOn } from '../../src/rules/core/replay';
import { startersFor } from '../../src/rules/registry';
import { EVERY_TABLE, newPhone } from '../support/phone';

/** Ada and Bo on paper, and a group of three gangers whose go it is. */
async function alley(damage = 'fnff3', order = 'segments') {
  const phone = await newPhone();
  const id = await phone.createEncounter(damage, order);
  const { sample, templates } = await startersFor(damage);
  const seat = (starter, more) =>
    phone.tap({ type: 'seatCopies', encounterId: id, starter, count: 1, hidden: false, ...more });
  for (const name of ['Ada', 'Bo']) await seat({ ...sample, name }, { kind: 'player' });
  await seat({ ...templates[0], name: 'Ganger' }, { kind: 'npc', count: 3, isGroup: true });
  await phone.tap({ type: 'start', id });
  await phone.tap({ type: 'rollFor', id, turn: 1, who: 'NPCs' });

  const now = () => refereed(phone.snapshot, id);
  const named = (name) => now().fight.fighters.find((one) => one.name === name);
  /** Every die shows this share of its faces, and no Luck is spent. */
  const act = (name, actionId, values = {}, share = 0.2) => {
    const situation = situationOf(phone.snapshot, named(name).id);
    const action = findActionIn(situation, actionId);
    const { resolve } = action.plan(new Form(values));
    let answers = [];
    for (;;) {
      answers = rollOn(resolve, answers, (sides) => Math.ceil(share * sides));
      const progress = replay(resolve, answers);
      if (progress.state === 'done') break;
      answers.push(progress.request.assumed);
    }
    return phone.tap({ type: 'perform', ...attemptOf(situation.scene, action, values, answers) });
  };
  const rows = () => {
    const { fight } = now();
    const nameOf = (row) => fight.fighters.find((one) => one.id === row.id);
    return groupedRows(now(), fight.order.queue(fight).rows).map((own) =>
      groupName(own.map(nameOf)),
    );
  };
  const board = () => publicBoard(phone.snapshot, { id: 'host', fightId: id });
  return { phone, id, now, named, act, rows, board };
}

describe.each(EVERY_TABLE)('a group under %s in %s order', (damage, order) => {
  test('shares a row and an initiative, and attacks in one step, spread over the party', async () => {
    const { phone, now, named, act, rows } = await alley(damage, order);
    expect(rows()).toContain('Ganger 1, 2, 3');
    const first = () => now().fight.order.queue(now().fight).now[0];
    while (first() !== named('Ganger 1').id) await phone.act(first(), 'pass');
    const { fight } = now();
    expect(actingWith(now(), fight.order.queue(fight), named('Ganger 1').id)).toHaveLength(3);

    const steps = phone.snapshot.steps.length;
    const { details } = await act('Ganger 1', 'group-attack');
    expect(details.map((line) => line.match(/^Ganger \d: At \w+/)?.[0])).toEqual([
      'Ganger 1: At Ada',
      'Ganger 2: At Bo',
      'Ganger 3: At Ada',
    ]);
    expect(phone.snapshot.steps).toHaveLength(steps + 1);
    const fired = ['1', '2', '3'].map((n) =>
      Object.values(named(`Ganger ${n}`).condition.roundsFired),
    );
    expect(fired).toEqual([[1], [1], [1]]);
  });
});

test('a group can all shoot at one, and the table is told who fired each shot', async () => {
  const { named, act, board } = await alley();
  await act('Ganger 1', 'group-attack', { spread: 'one', target: named('Bo').id });
  const expected = ['1', '2', '3'].map((n) => ({
    byId: named(`Ganger ${n}`).id,
    targetId: named('Bo').id,
  }));
  expect(board().news).toMatchObject(expected);
});

test('one who is down leaves the group’s row, and Next passes for the rest', async () => {
  const { named, act, rows } = await alley();
  await act('Ganger 2', 'mark', { box: 10 });
  expect(rows()).toEqual(['Ganger 1, 3', 'Ada', 'Bo', 'Ganger 2']);
  await act('Ganger 1', 'group-next');
  const spent = ['1', '2', '3'].map((n) => named(`Ganger ${n}`).place.segments.spent.length);
  expect(spent).toEqual([1, 0, 1]);
});

test('a condition changes rolls for as long as it lasts, and is shown only if that was chosen', async () => {
  const { phone, id, named, act, board } = await alley();
  await act('Ganger 1', 'condition', { name: 'Blinded', turns: 1, rolls: -3 });
  await act('Ganger 1', 'condition', { name: 'Informer', audience: 'private' });
  const { scene } = situationOf(phone.snapshot, named('Ganger 1').id);
  expect(scene.damage.weapons(scene)[0].total).toBe(`+${6 + 4 - 3}`);
  expect(board().npcs[0].effects).toMatchObject([{ name: 'Blinded' }]);
  await phone.tap({ type: 'newTurn', id, turn: 1 });
  expect(effectsOn(named('Ganger 1')).map(({ name }) => name)).toEqual(['Informer']);
});

test('under Fuzion a condition changes attacks, and offers no stun save to change', async () => {
  const { phone, named, act } = await alley('quickDamage', 'pool');
  const situation = () => situationOf(phone.snapshot, named('Ganger 1').id);
  const totalIn = ({ scene }) => Number(scene.damage.weapons(scene)[0].total);
  const before = totalIn(situation());
  await act('Ganger 1', 'condition', { name: 'Blinded', rolls: -2, stunSave: -2 });
  expect(totalIn(situation())).toBe(before - 2);
  expect(effectsOn(named('Ganger 1'))[0].bonuses).toEqual([{ to: 'rolls', amount: -2 }]);
});

test('the referee’s notes are on no board', async () => {
  const { phone, now, board } = await alley();
  const { encounter } = now();
  const seats = encounter.seats.map((seat) => ({ ...seat, note: 'Secret' }));
  phone.snapshot.encounters.set(encounter.id, { ...encounter, notes: 'Secret', seats });
  expect(JSON.stringify(board())).not.toContain('Secret');
});

test('an ending says who did what, hands out IP once, and can be run again', async () => {
  const { phone, id, named, act } = await alley();
  await act('Ada', 'initiative', { entry: 'total' }, 1);
  await phone.act(named('Ada').id, 'initiative', { entry: 'total' }, [30]);
  await act('Ada', 'attack', { target: named('Ganger 2').id, band: 'pointBlank' }, 0.9);
  await phone.tap({ type: 'setHidden', encounterId: id, id: named('Ganger 3').id, hidden: true });
  const ada = named('Ada').id;
  await phone.tap({ type: 'endEncounter', id });
  await phone.tap({ type: 'awardPoints', id, awards: { [ada]: 7 } });

  expect(summaryOf(phone.snapshot.encounters.get(id)).split('\n')).toEqual([
    'Encounter 1: 1 turn',
    '',
    'Ada: 1 hit (1 wounding); dropped Ganger 2. Unhurt. +7 IP.',
    'Bo: no attacks. Unhurt.',
    '',
    'Ganger 1: no attacks. Up.',
    expect.stringMatching(/^Ganger 2: no attacks. (Down|Dead).$/),
  ]);
  expect(phone.snapshot.characters.get(ada).sheet.improvementPoints).toBe(7);
  await expect(phone.tap({ type: 'awardPoints', id, awards: { [ada]: 7 } })).rejects.toThrow(
    /handed out/,
  );

  await phone.tap({ type: 'copyEncounter', id });
  const again = refereed(phone.snapshot, phone.snapshot.phone.fight);
  expect(again.encounter).toMatchObject({ name: 'Encounter 1 copy', stage: 'preparing' });
  expect(again.encounter.seats.some(({ hidden }) => hidden)).toBe(false);
  expect(groupedRows(again, again.fight.fighters).map(groupName)).toEqual([
    'Ada',
    'Bo',
    'Ganger 1, 2, 3',
  ]);
});

describe.each(EVERY_TABLE)('sizing up under %s in %s order', (damage, order) => {
  test('works alike NPCs out once, with a chance to hit, wound and drop each way', async () => {
    const { fight } = (await alley(damage, order)).now();
    const { party, npcs } = sidesOf(fight);
    expect(npcs.map(groupName)).toEqual(['Ganger 1, 2, 3']);
    for (const pair of [
      [party[0], npcs[0][0]],
      [npcs[0][0], party[0]],
    ]) {
      const { odds } = matchup(fight, ...pair, {});
      expect(odds.map(({ label }) => label)).toEqual(['To hit', 'To wound', 'To drop']);
    }
  });
});

test('a ganger at REF 6 + Handgun 4 needs a 5 at Close under Classic', async () => {
  const { now, named } = await alley('classic', 'plain');
  const [hit] = matchup(now().fight, named('Ganger 1'), named('Ada'), { band: 'short' }).odds;
  expect(hit.chance).toBeCloseTo(0.6);
});

test('a fumble is told as one, and counted as a miss', async () => {
  const { phone, named, now, board } = await alley();
  const ada = named('Ada').id;
  await phone.act(ada, 'initiative', { entry: 'total' }, [30]);
  await phone.act(ada, 'attack', { target: named('Ganger 2').id, band: 'pointBlank' }, [1, 2]);
  expect(headlineOf(board(), board().news[0]).title).toBe('Ada fumbles against Ganger 2');
  expect(deedWords(now().encounter, ada)).toBe('1 miss');
});

test('a group passes as one', async () => {
  const { now, act } = await alley('quickDamage', 'pool');
  const acting = () => now().fight.order.queue(now().fight).now;
  for (const name of ['Ada', 'Bo']) await act(name, 'pass');
  await act('Ganger 1', 'group-pass');
  expect(acting()).toEqual([]);
});

test('a group holds its fire once the last player has fallen', async () => {
  const { phone, id, named, act } = await alley();
  await phone.tap({ type: 'unseat', encounterId: id, id: named('Bo').id });
  await act('Ada', 'mark', { box: 9 });
  const { details } = await act('Ganger 1', 'group-attack', { band: 'pointBlank' }, 0.9);
  expect(details.at(-1)).toBe('Ganger 3: No attack. Nobody is left standing.');
  expect(named('Ganger 3').condition.roundsFired).toEqual({});
});
