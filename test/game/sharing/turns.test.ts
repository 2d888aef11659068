// A player's place in the turn, and on the map, as it passes between phones.
import { describe, expect, it } from 'vitest';
import { waitingDeeds } from '../../../src/game/sharing/waiting';
import { routesOf } from '../../../src/rules/cyberpunk/order/hex/movement';
import { hexName } from '../../../src/rules/map/grid';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import { WALL } from '../../../src/rules/map/terrain';
import { EVERY_TABLE } from '../../support/phone';
import { oneMoreWound } from '../links/fights';
import { roll, tableOf } from './table';

describe.each(EVERY_TABLE)('under %s in %s', (...rules) => {
  it('keeps the referee’s fight as it is when a player reports again', async () => {
    const table = await tableOf(['Kit'], ...rules);
    const [kit] = table.players;
    await table.rollInitiative();
    expect(table.acting).toEqual([kit.id]);
    const rolled = kit.seated.place;
    await roll(table.referee, kit.id, 'next');
    const { encounter } = table;

    await kit.roll(...oneMoreWound(kit.scene));
    await kit.report();
    expect(kit.seated.place).not.toEqual(rolled);
    expect(table.encounter).toEqual(encounter);
  });

  it('does not take last turn’s initiative or “Done” for this turn’s', async () => {
    const table = await tableOf(['Kit'], ...rules);
    const [kit] = table.players;
    await kit.roll('initiative');
    await kit.roll('next');
    await table.newTurn();
    const { place } = kit.seated;
    await table.exchange();
    expect([kit.seated.place, kit.scene.actor.place]).toEqual([place, place]);
    expect(waitingDeeds(table.referee.snapshot)).toEqual([]);
  });

  it('holds a deed that is out of turn until its go', async () => {
    const table = await tableOf(['Kit', 'Bo'], ...rules);
    const [, bo] = table.players;
    await table.rollInitiative();
    const { place } = bo.seated;
    await bo.roll('next');
    await bo.report();
    expect(bo.seated.place).toEqual(place);
    expect(waitingDeeds(table.referee.snapshot)).toMatchObject([{ who: 'Bo', why: undefined }]);

    while (!table.acting.includes(bo.id)) await roll(table.referee, table.acting[0], 'next');
    await table.referee.tap({ type: 'attend' });
    expect(bo.seated.place).toEqual(bo.scene.actor.place);
    expect(waitingDeeds(table.referee.snapshot)).toEqual([]);
  });
});

describe('a move on the map', () => {
  async function moved({ isCalledOut = false } = {}) {
    const table = await tableOf(['Kit'], 'fnff3', 'hex');
    const [kit] = table.players;
    if (isCalledOut) {
      await roll(table.referee, kit.id, 'initiative');
      for (const { id } of table.fight.fighters.slice(0, 3)) {
        await roll(table.referee, id, 'initiative', {}, () => 2);
      }
      await kit.hear();
    } else await table.rollInitiative();
    const { scene } = kit;
    const from = scene.map.tokens[kit.id].hex;
    const hex = [...routesOf(scene).keys()].filter((one) => one !== from).at(3);
    await kit.roll('move', { to: hexName(scene.map, hex) });
    const hexOnReferee = () => table.encounter.map.tokens[kit.id].hex;
    return { table, kit, from, hex, hexOnReferee, before: scene.actor.place };
  }

  it.each([false, true])(
    'arrives with its cost; initiative called out: %s',
    async (isCalledOut) => {
      const { kit, hex, hexOnReferee, before } = await moved({ isCalledOut });
      const { place } = kit.scene.actor;
      await kit.report();
      expect(place).not.toEqual(before);
      expect([hexOnReferee(), kit.seated.place]).toEqual([hex, place]);
    },
  );

  it('is not made again by a second report, once the referee has moved the token', async () => {
    const { table, kit, from, hexOnReferee } = await moved();
    await kit.report();
    await table.place('Kit', from);
    await kit.roll('mark', { box: 1 });
    await table.exchange();
    expect([hexOnReferee(), kit.scene.map.tokens[kit.id].hex]).toEqual([from, from]);
  });

  it('does not land in a wall that was painted meanwhile', async () => {
    const { table, kit, from, hex, hexOnReferee, before } = await moved();
    await table.referee.tap({
      type: 'paint',
      encounterId: table.id,
      hexes: [hex],
      brush: { terrain: WALL },
    });
    await table.exchange();
    expect([hexOnReferee(), kit.scene.map.tokens[kit.id].hex]).toEqual([from, from]);
    expect(kit.scene.actor.place).toEqual(before);
  });

  it.each([
    [false, expect.stringMatching(/^Not done: Moved/)],
    [true, undefined],
  ])('that came too late is told; the referee made it by hand: %s', async (isByHand, told) => {
    const { table, kit, hex } = await moved();
    if (isByHand) await table.place('Kit', hex);
    await table.newTurn();
    await kit.report();
    const entry = await kit.phone.tap({ type: 'takeBoard', board: await table.board() });
    expect(entry?.name).toEqual(told);
  });

  it('does not land on another map', async () => {
    const { table, kit, hexOnReferee, before } = await moved();
    await table.referee.tap({ type: 'chooseMap', encounterId: table.id, map: READY_MAPS[1] });
    const placed = hexOnReferee();
    await table.exchange();
    expect([hexOnReferee(), kit.scene.actor.place]).toEqual([placed, before]);
  });

  it('has its MP back on the next turn’s board', async () => {
    const { table, kit, before } = await moved();
    await kit.report();
    await table.newTurn();
    await kit.hear();
    await table.rollInitiative();
    expect(kit.scene.actor.place).toEqual(before);
  });
});
