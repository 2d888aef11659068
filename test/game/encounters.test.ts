import { beforeEach, describe, expect, it } from 'vitest';
import { charactersOf, openEncounter } from '../../src/game/snapshot';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { shareBoard, take } from '../exchange/links/by-link';
import { EVERY_TABLE, newPhone, startersFor } from '../support/phone';
import { rollOut } from './links/fights';
import { linkedPhone } from './links/linked';

let phone;
let id = '';
beforeEach(async () => {
  phone = await linkedPhone();
});

const fight = () => phone.refereed(id).fight;
const named = (name) => fight().fighters.find((one) => one.name === name);
const mark = (name, box) => phone.act(named(name).id, 'mark', { box });

describe('the sample fight', () => {
  beforeEach(async () => {
    id = (await phone.tap({ type: 'sampleFight', starters, damage: 'fnff3' })).encounterId;
  });

  it('has 5 players and 8 NPCs with initiative rolled, and is one undo', async () => {
    expect(fight().fighters.filter(({ kind }) => kind === 'npc')).toHaveLength(8);
    expect(fight().fighters).toHaveLength(13);
    expect(named('Vesper').kind).toBe('player');
    expect(fight().order.queue(fight()).unrolled).toEqual([]);
    await phone.undo(id);
    expect(phone.records()).toEqual((await newPhone()).records());
  });

  it('seats the same party when it is opened again', async () => {
    await phone.tap({ type: 'sampleFight', starters, damage: 'fnff3' });
    expect(charactersOf(phone.snapshot, 'player')).toHaveLength(5);
  });

  it('gives each copy of a template its own wounds', async () => {
    await mark('Ganger 2', 3);
    expect(named('Ganger 2').condition.wounds.fnff3.boxes).toBe(3);
    expect(named('Ganger 1').condition.wounds).toEqual({});
    expect(await phone.db.latestEntries(1, id)).toMatchObject([{ who: 'Ganger 2' }]);
  });

  it('clears the NPCs at the end, and keeps the players’ wounds, Luck and rounds', async () => {
    const vesper = named('Vesper').id;
    await mark('Vesper', 2);
    await phone.act(vesper, 'attack', { target: 'none', luck: 1 }, [5]);
    await phone.tap({ type: 'endEncounter', id });

    expect(charactersOf(phone.snapshot, 'npc')).toEqual([]);
    const { condition, place } = phone.sceneOf(vesper).actor;
    expect(condition).toMatchObject({
      wounds: { fnff3: { boxes: 2 } },
      luckSpent: 1,
      roundsFired: { 'heavy-pistol': 1 },
    });
    expect(place).toEqual({});
  });

  it('does not skip a turn when two tabs end the same one', async () => {
    const other = await phone.anotherTab();
    await phone.tap({ type: 'newTurn', id, turn: 1 });
    await expect(other.tap({ type: 'newTurn', id, turn: 1 })).rejects.toThrow('already ended');
    expect(openEncounter(other.snapshot).clock.turn).toBe(2);
  });

  it('loses a character who is deleted', async () => {
    await phone.tap({ type: 'deleteCharacter', id: named('Doc').id });
    expect(openEncounter(phone.snapshot).seats).toHaveLength(12);
  });

  it('refuses more than 100 combatants, and adds none of them', async () => {
    const crowd = { starter: starters.templates[0], count: 88, kind: 'npc', hidden: false };
    const adding = phone.tap({ type: 'seatCopies', encounterId: id, ...crowd });
    await expect(adding).rejects.toThrow('100 combatants at most');
    expect(charactersOf(phone.snapshot, 'npc')).toHaveLength(8);
  });
});

describe.each(EVERY_TABLE)('a place in the turn, under %s in %s', (damage, order) => {
  const roll = (on, actorId) =>
    on.tap(rollOut(on.sceneOf(actorId), 'initiative', {}, () => 3).attempt);

  async function anotherFightOf(ids) {
    const next = await phone.createEncounter(damage, order);
    await phone.tap({ type: 'seatCharacters', encounterId: next, ids });
    await phone.tap({ type: 'start', id: next });
    return next;
  }

  beforeEach(async () => {
    id = await phone.openSample(damage, order);
  });

  it('stays in its encounter while a second one starts, rolls and ends', async () => {
    const before = fight().order.queue(fight());
    const party = charactersOf(phone.snapshot, 'player').map((player) => player.id);
    const second = await anotherFightOf(party);
    for (const { place } of phone.refereed(second).fight.fighters) expect(place).toEqual({});

    await roll(phone, party[0]);
    await phone.tap({ type: 'newTurn', id: second, turn: 1 });
    await phone.tap({ type: 'endEncounter', id: second });
    expect(fight().order.queue(fight())).toEqual(before);
  });

  it('does not come into an encounter, or out again, from a fight played alone', async () => {
    const own = await phone.createPlayer((await startersFor(damage)).sample, damage);
    await roll(phone, own);
    const next = await anotherFightOf([own]);
    expect(phone.sceneOf(own).actor.place).toEqual({});
    await phone.tap({ type: 'endEncounter', id: next });
    expect(phone.sceneOf(own).actor.place).toEqual({});
  });

  it('does not carry into the board of another fight', async () => {
    const player = await linkedPhone();
    const own = await player.createPlayer((await startersFor(damage)).sample, damage);
    await take(player, await shareBoard(phone, id));
    await roll(player, own);
    expect(player.sceneOf(own).actor.place).toHaveProperty(order);
    await take(player, await shareBoard(phone, await anotherFightOf([])));
    expect(player.sceneOf(own).actor.place).toEqual({});
  });
});

describe('initiative and full defence', () => {
  async function defending(on, actorId) {
    await on.act(actorId, 'initiative', { entry: 'total' }, [20]);
    await on.act(actorId, 'defend');
    expect(on.sceneOf(actorId).actor.place.defending).toBe(true);
  }
  const IN_A_NEW_TURN = { defending: false, segments: { total: null, spent: [] } };

  beforeEach(async () => {
    id = await phone.openSample();
  });

  it('end with the referee’s turn', async () => {
    await defending(phone, named('Vesper').id);
    await phone.tap({ type: 'newTurn', id, turn: 1 });
    expect(named('Vesper').place).toMatchObject(IN_A_NEW_TURN);
  });

  it('last through another board of the same turn, and not into the next turn’s', async () => {
    const player = await linkedPhone();
    const own = await player.createPlayer(starters.sample);
    await take(player, await shareBoard(phone, id));
    await defending(player, own);
    const { place } = player.sceneOf(own).actor;

    await mark('Doc', 1);
    await take(player, await shareBoard(phone, id));
    expect(player.sceneOf(own).actor.place).toEqual(place);

    await phone.tap({ type: 'newTurn', id, turn: 1 });
    await take(player, await shareBoard(phone, id));
    expect(player.sceneOf(own).actor.place).toMatchObject(IN_A_NEW_TURN);
  });

  it('do not travel with a character’s link', async () => {
    const vesper = named('Vesper').id;
    await defending(phone, vesper);
    const other = await linkedPhone();
    await other.takeCharacter(phone.sendCharacter(vesper));
    expect(other.sceneOf(vesper).actor.place).toEqual({});
  });
});

it('names an NPC whose save kills them, ahead of the other rolls', async () => {
  id = await phone.openSample('classic');
  const ganger = named('Ganger 1');
  // At Mortal 6, BODY 1 leaves no die that passes.
  await phone.edit('characters', ganger.id, (one) => ({
    ...one,
    sheet: { ...one.sheet, stats: { ...one.sheet.stats, BODY: 1 } },
  }));
  await phone.act(ganger.id, 'heal', { damage: 39 });
  await phone.tap({ type: 'newTurn', id, turn: 1 });
  const { name } = await phone.tap({ type: 'rollFor', id, turn: 2, who: 'NPCs' });
  expect(name).toBe('Rolled for NPCs. Ganger 1: Dead');
});
