// An action is done as it was planned, or not at all.
import { beforeEach, describe, expect, it } from 'vitest';
import { apply } from '../../src/game/commands';
import { remembered } from '../../src/game/habits';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { newStamp } from '../../src/store/random';
import { EVERY_TABLE, newPhone } from '../support/phone';
import { rollOut, seedTheApp } from './links/fights';

let phone;
let id = '';
let shooter;
let npcs;

async function open(...table) {
  seedTheApp(1);
  phone = await newPhone();
  id = await phone.openSample(...table);
  const { fighters } = phone.refereed(id).fight;
  [shooter] = fighters;
  npcs = fighters.filter(({ kind }) => kind === 'npc');
}

const plan = (values = {}) =>
  rollOut(phone.sceneOf(shooter.id), 'attack', { metres: 5, ...values }, (sides) => sides - 1)
    .attempt;

/** The tab that planned it has not heard of the change. */
async function expectRefusal(attempt, change, words) {
  const other = await phone.anotherTab();
  await change(other);
  await expect(phone.tap(attempt)).rejects.toThrow(words);
  expect((await phone.anotherTab()).records()).toEqual(other.records());
}

describe.each(EVERY_TABLE)('an attack under %s in %s', (...table) => {
  beforeEach(() => open(...table));

  it.each(['left as it was', 'tapped'])('is refused once its target, %s, is gone', (how) => {
    const [target] = npcs;
    const attempt = plan(how === 'tapped' ? { target: target.id } : {});
    const remove = (tab) => tab.tap({ type: 'unseat', encounterId: id, id: target.id });
    return expectRefusal(attempt, remove, `“Target: ${target.name}”`);
  });

  it('is refused once its weapon is removed', () => {
    const [weapon, ...others] = shooter.sheet.weapons;
    const sheet = { ...shooter.sheet, weapons: [...others, { ...weapon, id: 'twin' }] };
    const remove = (tab) => tab.edit('characters', shooter.id, (one) => ({ ...one, sheet }));
    return expectRefusal(plan(), remove, weapon.name);
  });

  it('is refused once the turn has ended', () => {
    const end = (tab) => tab.tap({ type: 'newTurn', id, turn: 1 });
    return expectRefusal(plan(), end, /moved on|no longer holds/);
  });
});

describe('in FNFF the Third', () => {
  beforeEach(() => open('fnff3'));

  it.each(['left as it was', 'tapped'])('an attack is refused once its target, %s, dies', (how) => {
    const attempt = plan(how === 'tapped' ? { target: npcs[0].id } : {});
    return expectRefusal(attempt, (tab) => tab.act(npcs[0].id, 'mark', { box: 10 }), 'Ganger 1');
  });

  it.each([
    ['ends', (tab) => tab.tap({ type: 'endEncounter', id })],
    ['loses the attacker', (tab) => tab.tap({ type: 'deleteCharacter', id: shooter.id })],
  ])('an attack is refused once the encounter %s', (_, change) =>
    expectRefusal(plan(), change, /nothing was done/i),
  );

  it('an attack is refused once the table plays other damage rules', () => {
    const rules = { id: phone.refereed(id).encounter.tableId, damage: 'classic', order: 'plain' };
    const change = (tab) => tab.tap({ type: 'switchRules', ...rules });
    return expectRefusal(plan(), change, /nothing was done/i);
  });

  it('an attack still lands after a change that it does not rest on', async () => {
    const attempt = plan({ target: npcs[1].id });
    await (await phone.anotherTab()).act(npcs[0].id, 'mark', { box: 1 });
    expect((await phone.tap(attempt)).name).toMatch(/^At Ganger 2/);
  });

  it('Next in two tabs passes one go', () => {
    const { fight } = phone.refereed(id);
    const next = phone.plan(fight.order.queue(fight).now[0], 'next');
    return expectRefusal(next, (tab) => tab.tap(next), 'moved on');
  });

  it('dice that do not fit are refused', async () => {
    const attack = phone.act(shooter.id, 'attack', { target: 'none' }, [5, 5]);
    await expect(attack).rejects.toThrow('The fight changed');
  });

  it('the weapon and range are remembered, but not the modifiers', async () => {
    const values = { target: 'none', weapon: 'smg', band: 'long', modifiers: ['aim1'] };
    const { time } = await phone.act(shooter.id, 'attack', values, [5]);
    const scene = phone.sceneOf(shooter.id);
    const attack = remembered(phone.snapshot, { scene, actionId: 'attack', time });
    expect(attack).toMatchObject({ weapon: 'smg', 'fight:band': 'long' });
    expect(attack).not.toHaveProperty('modifiers');
  });

  it('the same command gives the same ids and dice, even by way of JSON', () => {
    const command = { type: 'sampleFight', starters, damage: 'fnff3', ...newStamp() };
    const before = structuredClone(phone.records());
    const again = apply(phone.snapshot, JSON.parse(JSON.stringify(command)));
    expect(again.changes).toEqual(apply(phone.snapshot, command).changes);
    expect(phone.records()).toEqual(before);
  });

  it('a move to a table that is gone is refused, and makes no table in its place', async () => {
    const move = phone.tap({ type: 'moveToTable', id: shooter.id, tableId: 'gone' });
    await expect(move).rejects.toThrow('no longer on this phone');
  });
});

it('goes on in its own encounter when another tab opens a second', async () => {
  await open('fnff3', 'segments');
  const attempt = plan({ target: npcs[0].id });
  await (await phone.anotherTab()).createEncounter();
  expect(await phone.tap(attempt)).toMatchObject({ encounterId: id });
});

it('does not carry a roll of initiative into another encounter', async () => {
  phone = await newPhone();
  const player = await phone.createPlayer(starters.sample);
  const begin = async () => {
    const encounterId = await phone.createEncounter();
    await phone.tap({ type: 'seatCharacters', encounterId, ids: [player] });
    await phone.tap({ type: 'start', id: encounterId });
  };
  await begin();
  const roll = phone.plan(player, 'initiative', {}, [5]);
  await begin();
  await expect(phone.tap(roll)).rejects.toThrow('The turn has moved on');
});

it('an attack that was made ready while waiting still holds once the go has come', async () => {
  await open('fnff3', 'segments');
  const acting = () => {
    const { fight } = phone.refereed(id);
    return fight.order.queue(fight).now;
  };
  shooter = npcs.find((npc) => !acting().includes(npc.id));
  const attempt = plan();
  while (!acting().includes(shooter.id)) await phone.act(acting()[0], 'next');
  expect((await phone.tap(attempt)).name).toMatch(/^At /);
});
