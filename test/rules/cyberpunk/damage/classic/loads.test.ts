import { describe, expect, test } from 'vitest';
import { nextTurn, rollForTurn } from '../../../../../src/game/turns';
import { withSheet } from '../../../../../src/rules/common/magazine';
import { LOAD_CHART } from '../../../../../src/rules/cyberpunk/load-chart';
import { restocked, sparesLeft } from '../../../../../src/rules/cyberpunk/sheet/spares';
import { alone, duel, gun, layer, TORSO } from './firefight';

const PASS = 1;
const hard = (sp) => layer(sp, { id: `hard${sp}`, hard: true });

/** What one called hit does to someone of BODY 2, who has no BTM. */
function through(load, called, armour, values = {}, table = alone({ armour, stats: { BODY: 2 } })) {
  const { resolve } = table.plan('hit', { load, at: 'torso', ...values });
  return resolve(({ kind }) => (kind === 'number' ? called : PASS)).workings[0];
}

describe('ammunition', () => {
  test.each([
    // Against soft SP 8, hard SP 8 and no armour.
    ['standard', 12, 12, 20],
    ['ap', 8, 8, 10],
    ['hollow', 6, 6, 30],
    ['flechette', 16, 12, 20],
    ['slug', 8, 16, 20],
    ['rocket', 16, 16, 20],
    ['dual', 8, 8, 30],
    ['api', 8, 8, 10],
  ])('20 of %s does %i, %i and %i', (load, ...expected) => {
    const damage = [[layer(8)], [hard(8)], []].map((armour) => through(load, 20, armour).value);
    expect(damage).toEqual(expected);
  });

  test('what gets through rounds down', () => {
    expect(through('hollow', 19, [layer(8)]).lines.at(-1)).toMatchObject({
      label: 'Hollow point × 1.5, rounded down',
      value: 4,
    });
  });

  test('one that cuts all armour alike cuts the layered SP', () => {
    // 14 over 10 is 18, and half is 9. Halved first, they would make 12.
    expect(through('rocket', 20, [layer(14), hard(10)]).value).toBe(11);
  });

  test('cover is hard', () => {
    expect(through('flechette', 20, [], { cover: '10' }).value).toBe(10);
  });

  test('is said aloud, and may be written in the dice that were called', () => {
    const table = alone({ weapons: [gun('3d6', { load: 'hollow' })] });
    const { summary, shots } = table.play('attack', {}, [5, TORSO, 12]);
    expect([summary, shots[0].values]).toEqual([
      'Hit hollow point: torso 12',
      { torso: '12', load: 'hollow' },
    ]);
    const hit = alone({ armour: [layer(4)] });
    hit.play('hit', { dice: '3d6 HP', at: 'torso' }, [12, PASS]);
    expect(hit.wounds().damage).toBe(4);
  });
});

describe('a table’s own load', () => {
  const row = { id: 'x1', name: 'Tungsten', soft: '1/3', hard: 'x½', past: '0,5', bare: null };
  const withChart = (table) => {
    table.fight.table.charts = { loads: [row] };
    return table;
  };

  test('works as the others do', () => {
    const hit = (armour) =>
      through('x1', 20, [], {}, withChart(alone({ armour, stats: { BODY: 2 } })));
    expect([[layer(18)], [hard(18)], []].map((armour) => hit(armour).value)).toEqual([7, 5, 20]);
  });

  test('counts as standard at another table, which says so', () => {
    expect(through('x1', 20, [layer(8)]).value).toBe(12);
    expect(alone().plan('hit', { load: 'x1' }).notes).toEqual([expect.stringMatching(/standard/)]);
    expect(withChart(alone()).plan('hit', { load: 'x1' }).notes).toEqual([]);
  });

  test.each([
    [{}, undefined],
    [{ name: null }, 'Row 1: “Name” is empty.'],
    [{ soft: 'half' }, expect.stringContaining('“Soft SP” must be a number from 0 to 10')],
    [{ hard: '1/0' }, expect.stringContaining('not “1/0”')],
    [{ past: '-1' }, expect.stringContaining('not “-1”')],
    [{ id: 'constructor' }, 'Row 1: It has no id.'],
  ])('is checked: %j', (change, problem) => {
    expect(LOAD_CHART.problemIn([{ ...row, ...change }])).toEqual(problem);
  });
});

describe('spare magazines', () => {
  const spares = [
    { load: 'standard', count: 1 },
    { load: 'ap', count: 2 },
  ];
  const armed = (more = { spares }) => alone({ weapons: [gun('3d6', { magazine: 1, ...more })] });
  const inHand = (table) => table.fight.damage.weapons(table.scene())[0];
  const left = (table) => sparesLeft(table.scene().actor, table.scene().actor.sheet.weapons[0]);
  const fire = (table) => table.play('attack', {}, [9, TORSO, 10]).summary;

  test('with none listed, a reload asks nothing and never runs out', () => {
    const table = armed({});
    expect(inHand(table).reload).toBeUndefined();
    for (const _again of [1, 2, 3]) {
      fire(table);
      expect(table.plan('reload-gun').fields).toEqual([]);
      expect(table.play('reload-gun').summary).toBe('Reloaded Gun');
    }
    expect(table.condition().spares).toBeUndefined();
  });

  test('are chosen at Reload, and counted down to none', () => {
    const table = armed();
    expect(fire(table)).toBe('Hit: torso 10');
    expect(table.plan('reload-gun').fields).toMatchObject([
      { value: 'standard', choices: [{ note: '1 left' }, { note: '2 left' }] },
    ]);
    table.play('reload-gun', { load: 'ap' });
    expect(inHand(table)).toMatchObject({
      power: '3d6 AP',
      summary: expect.stringMatching(/2 spares$/),
    });
    expect(fire(table)).toBe('Hit AP: torso 10');
    expect(table.play('reload-gun').summary).toBe('Reloaded Gun: Armour piercing');
    fire(table);
    expect(table.plan('reload-gun').fields).toEqual([]);
    expect(table.play('reload-gun').summary).toBe('Reloaded Gun: Standard');
    fire(table);
    expect(table.plan('reload-gun').refusal).toBe('Gun has no spare magazines left.');

    table.fight.fighters = [restocked(table.scene().actor)];
    expect([left(table), inHand(table).rounds.left]).toEqual([spares, 1]);
  });

  test('a full gun’s Reload counts only the spares that it could change to', () => {
    const spares = [
      { load: 'ap', count: 2 },
      { load: 'standard', count: 1 },
    ];
    expect(inHand(armed({ spares })).reload.note).toBe('2 spares AP');
  });

  test('a full magazine that is changed for another load is kept', () => {
    const table = armed({ spares: [{ load: 'ap', count: 1 }] });
    expect(inHand(table).reload.note).toBe('1 spare AP');
    table.play('reload-gun');
    expect([inHand(table).power, left(table)]).toEqual([
      '3d6 AP',
      [{ load: 'standard', count: 1 }],
    ]);
    table.play('reload-gun');
    expect([inHand(table).power, left(table)]).toEqual(['3d6', [{ load: 'ap', count: 1 }]]);
  });

  test('a load that is set on the sheet is in the gun at once', () => {
    const table = armed();
    table.play('reload-gun', { load: 'ap' });
    const { actor } = table.scene();
    const weapons = [{ ...actor.sheet.weapons[0], load: 'hollow' }];
    table.fight.fighters = [withSheet(actor, { ...actor.sheet, weapons }, actor)];
    expect(inHand(table).power).toBe('3d6 hollow point');
  });
});

describe('an incendiary round', () => {
  const shot = (damage, bo = {}) => {
    const table = duel({ weapons: [gun('3d6 API')] }, { armour: [layer(8)], ...bo });
    const wounds = damage > 4 && !bo.wounds?.stunned;
    return [
      table,
      table.play('attack', { target: 'Bo' }, [5, TORSO, damage, ...(wounds ? [PASS] : [])]),
    ];
  };
  const owed = (table) => table.fight.damage.upkeep(table.scene('Bo'))?.label;

  test('burns for 1d6 and then 1d6/2, under the armour', () => {
    const [table, { details }] = shot(14);
    expect(details).toContain('Burning: 1d6 next turn, then 1d6/2');
    expect([table.wounds('Bo').damage, owed(table)]).toEqual([3, 'Burn, 1d6']);
    expect(table.play('upkeep', {}, [6, PASS], 'Bo').summary).toBe('Burn: 4 damage. Serious');
    expect(owed(table)).toBe('Burn, 1d6/2');
    table.play('upkeep', {}, [5, PASS], 'Bo');
    expect([table.wounds('Bo').damage, owed(table)]).toEqual([8, undefined]);
  });

  test('is rolled with the next turn’s saves, once', () => {
    const [table] = shot(14);
    const seats = [{ id: 'Ada' }, { id: 'Bo' }];
    const { encounter, fighters } = nextTurn({ seats, clock: { turn: 1 } }, table.fight, 'second');
    const fight = { ...table.fight, fighters };
    const rolls = rollForTurn(
      encounter,
      fight,
      () => true,
      () => 4,
    );
    expect(rolls.lines).toContain('Bo: Burn: 2 damage. Serious');
    expect(rolls.encounter.seats.map(({ due }) => due)).toEqual([false, false]);
  });

  test('does not if the armour stops it, or once it is put out', () => {
    expect(owed(shot(4)[0])).toBeUndefined();
    const [table] = shot(14);
    table.play('end-burning', {}, [], 'Bo');
    expect(owed(table)).toBeUndefined();
  });

  test('spares nobody their death save', () => {
    const [table] = shot(14, { wounds: { damage: 13, stunned: true } });
    table.play('upkeep', {}, [1, 10], 'Bo');
    expect(table.wounds('Bo')).toMatchObject({ damage: 17, killed: true });
  });
});

describe('blades', () => {
  test.each([
    ['mono', [layer(18)], 8, 'Torso SP, soft 18 ÷ 3'],
    ['mono', [hard(20)], 1, 'Torso SP, hard 20 × 2/3'],
    ['edged', [layer(15)], 7, 'Torso SP, soft 15 ÷ 2'],
    ['edged', [hard(10)], 4, 'Torso SP'],
    // 6 and 6 are layered to 11.
    ['edged', [hard(6), layer(12)], 3, 'Torso SP, hard 6 over soft 12 ÷ 2'],
  ])('%s 14, case %#', (load, armour, damage, words) => {
    const { value, lines } = through(load, 14, armour);
    expect([value, lines[1].label]).toEqual([damage, words]);
  });

  const mono = {
    weapons: [gun('2d6', { kind: 'melee', load: 'mono', magazine: 0, name: 'Blade' })],
  };

  test('a monoblade does double on a natural 10, before armour', () => {
    const table = duel(mono, { armour: [layer(18)] });
    table.play('attack', {}, [10, 2, 2, TORSO, 7, PASS]);
    expect(table.wounds('Bo').damage).toBe(14 - 6 - 2);
  });

  test('and says so to a defender on another phone', () => {
    const { summary, shots } = alone(mono).play('attack', {}, [10, 2]);
    expect(summary).toBe('26 in melee, for 2d6 mono, doubled');
    const defender = alone({ armour: [layer(18)] });
    defender.play('hit', shots[0].values, [2, TORSO, 7, PASS]);
    expect(defender.wounds().damage).toBe(6);
  });

  test.each([
    ['alone', () => alone(mono)],
    ['at a target', () => duel(mono)],
  ])('it breaks on a 1, %s, until it is replaced', (_, tableOf) => {
    const table = tableOf();
    expect(table.play('attack', {}, [1]).summary).toMatch(/Fumble: Blade breaks$/);
    expect(table.plan('attack').refusal).toMatch(/^Blade is broken/);
    expect(table.plan('attack', { weapon: 'punch' }).refusal).toBeUndefined();
    table.play('replace-gun');
    expect(table.plan('attack').refusal).toBeUndefined();
  });

  test('learned armour is asked to be soft or hard, only where that matters', () => {
    const learned = { 'sp-anyone': 10, 'btm-anyone': 2, 'body-anyone': 6, hardness: 'hard' };
    const darts = { weapons: [gun('3d6', { load: 'flechette' })] };
    expect(alone(darts).odds('attack', learned)).toEqual(
      duel(darts, { armour: [hard(10)] }).odds('attack'),
    );
    expect(
      alone()
        .plan('attack', learned)
        .fields.map(({ id }) => id),
    ).not.toContain('hardness');
  });

  test('a second hard layer gets a note, and still counts', () => {
    const panel = (armour) => {
      const table = alone({ armour });
      return table.fight.damage.panels(table.scene()).find(({ isArmour }) => isArmour);
    };
    expect(panel([hard(20), layer(10)]).lines).toEqual([]);
    expect(panel([hard(20), hard(10)]).lines).toEqual([
      '2 hard layers on one location. The rules allow one.',
    ]);
    expect(through('standard', 30, [hard(20), hard(10)]).value).toBe(7);
  });
});
