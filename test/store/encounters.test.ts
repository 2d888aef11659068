import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { deleteCharacter } from '../../src/store/characters';
import { endEncounter, newTurn } from '../../src/store/encounters';
import { latestEntries, undo } from '../../src/store/history';
import { perform } from '../../src/store/perform';
import { sampleFight } from '../../src/store/sample-fight';
import { openEncounter, readFight, readSituation } from '../../src/store/scenes';
import { seatCopies } from '../../src/store/seats';
import { everything, look, tap } from '../support/store';

async function sample() {
  await tap(sampleFight(starters, 'fnff3'));
  return current();
}

function current() {
  return look(async (reader) => {
    const encounter = await openEncounter(reader);
    const fight = await readFight(reader, encounter);
    return { encounter, fight, named: (name) => fight.fighters.find((one) => one.name === name) };
  });
}

const mark = ({ id }, box) => perform({ actorId: id, actionId: 'mark', values: { box } });

it('opens a sample of 5 players and 8 NPCs with initiative rolled, as one undo', async () => {
  const empty = await everything();
  const { fight, named } = await sample();
  expect(fight.fighters.filter(({ kind }) => kind === 'npc')).toHaveLength(8);
  expect(fight.fighters).toHaveLength(13);
  expect(named('Vesper').kind).toBe('player');
  expect(fight.order.queue(fight).unrolled).toEqual([]);
  await undo('a');
  expect(await everything()).toEqual(empty);
});

it('gives each copy of a template its own wounds', async () => {
  await tap(mark((await sample()).named('Ganger 2'), 3));
  const { named, encounter } = await current();
  expect(named('Ganger 2').condition.wounds.fnff3.boxes).toBe(3);
  expect(named('Ganger 1').condition.wounds).toEqual({});
  expect((await latestEntries(1, encounter.id))[0]).toMatchObject({ who: 'Ganger 2' });
});

it('clears the NPCs at the end, and keeps the players’ wounds, Luck and rounds', async () => {
  const { named, encounter } = await sample();
  const actorId = named('Vesper').id;
  await tap(mark(named('Vesper'), 2));
  await tap(
    perform({ actorId, actionId: 'attack', values: { target: 'none', luck: 1 }, answers: [5] }),
  );
  await tap(endEncounter(encounter.id));

  expect(await look((reader) => reader.characters('npc'))).toEqual([]);
  const { condition } = (await look((reader) => readSituation(reader, actorId))).scene.actor;
  expect(condition).toMatchObject({
    wounds: { fnff3: { boxes: 2 } },
    luckSpent: 1,
    roundsFired: { 'heavy-pistol': 1 },
  });
  expect(condition.turn).toEqual({});
});

it('does not skip a turn when two tabs end the same one', async () => {
  const { encounter } = await sample();
  await Promise.allSettled([tap(newTurn(encounter.id, 1)), tap(newTurn(encounter.id, 1))]);
  expect((await current()).encounter.clock.turn).toBe(2);
});

it('takes a deleted character out of the fight', async () => {
  await tap(deleteCharacter((await sample()).named('Doc').id));
  expect((await current()).encounter.seats).toHaveLength(12);
});

it('refuses more than 100 combatants, and adds none of them', async () => {
  const { encounter } = await sample();
  const crowd = { starter: starters.templates[0], count: 88, kind: 'npc', hidden: false };
  await expect(tap(seatCopies(encounter.id, crowd))).rejects.toThrow('100 combatants at most');
  expect(await look((reader) => reader.characters('npc'))).toHaveLength(8);
});
