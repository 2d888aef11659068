import { describe, expect, test } from 'vitest';
import { Form, type Values } from '../../../../src/rules/core/form';
import {
  buying,
  categoryAt,
  opCost,
  problemInBuying,
  quickRec,
  quickSd,
  topsOf,
} from '../../../../src/rules/fuzion/damage/quick/categories';
import { FUZION_CONVERSIONS } from '../../../../src/rules/fuzion/damage/quick/conversions';
import { CATEGORIES } from '../../../../src/rules/fuzion/sheet/sheet';
import { newTable } from '../../../../src/rules/registry';
import { armed, armoured, Game, linesOf, person } from '../table';

const joe = person('Joe', { BODY: 4, STR: 3 });
const jack = person('Jack', { BODY: 5, CON: 5 });
const bruno = person('Bruno', { BODY: 8 });
const alone = (fighter = jack, options = {}) =>
  new Game('quickDamage', [fighter], { options: { dazed: 'off', ...options } });

describe('the Damage Category Table', () => {
  test.each([
    [joe, [2, 4, 6, 8, 10]],
    [jack, [3, 5, 8, 10, 13]],
    [bruno, [4, 8, 12, 16, 20]],
  ])('matches sample table %#', ({ sheet }, tops) => {
    expect(topsOf(sheet, 'sdc')).toEqual(tops);
    expect(topsOf(sheet, 'hdc')).toEqual(tops);
  });

  test('each number is the top of its band', () => {
    const at = (hdc: number) => categoryAt(bruno.sheet, 'hdc', hdc);
    expect([0, 3, 4, 5, 10, 12, 13, 16, 17].map(at).join()).toBe(
      ',Light,Light,Medium,Heavy,Heavy,Critical,Critical,Terminal',
    );
  });

  test('where bands coincide, the first counts', () => {
    const { sheet } = person('Imp', { BODY: 1 });
    expect(topsOf(sheet, 'hdc')).toEqual([1, 1, 2, 2, 3]);
    expect([1, 2, 3].map((hdc) => categoryAt(sheet, 'hdc', hdc))).toEqual([
      'Light',
      'Heavy',
      'Terminal',
    ]);
    expect(problemInBuying(buying(sheet, 'hdc', CATEGORIES, 1), 'hdc')).toBeUndefined();
  });

  test('20 OP raises Joe’s HDC by 2 across the table', () => {
    const sheet = buying(joe.sheet, 'hdc', CATEGORIES, 2);
    expect(topsOf(sheet, 'hdc')).toEqual([4, 6, 8, 10, 12]);
    expect(topsOf(sheet, 'sdc')).toEqual([2, 4, 6, 8, 10]);
    expect(opCost(sheet)).toBe(20);
  });

  test('one category costs 2 OP and must stay under the next', () => {
    const once = buying(joe.sheet, 'sdc', ['Light'], 1);
    expect([opCost(once), problemInBuying(once, 'sdc')]).toEqual([2, undefined]);
    expect(problemInBuying(buying(once, 'sdc', ['Light'], 1), 'sdc')).toBe(
      'Light SDC must stay under Medium, which is 4.',
    );
  });

  test('SD goes by CON, though the text’s example says BOD; Instant halves Physical', () => {
    const { sheet } = person('Wiry', { BODY: 9, CON: 5, STR: 4 });
    expect([quickSd(sheet).value, quickRec(sheet).value]).toEqual([3, 2]);
    const instantStats = { ...sheet.instantStats, Physical: 7 };
    const instant = { ...sheet, edition: 'instant' as const, instantStats };
    expect([quickSd(instant).value, quickRec(instant).value]).toEqual([4, 4]);
    expect(topsOf(instant, 'hdc')).toEqual([4, 7, 11, 14, 18]);
  });
});

describe('taking damage', () => {
  test('Joe punches Jack twice and shoots him', () => {
    // The example leaves out rollover and SD, so each punch here is 3 more than Jack's SD.
    const game = alone(jack, { rollover: 'none' });
    const notes = () => game.board('Jack').tracks.map(({ track }) => track.note);
    game.hit('Jack', { kind: 'stun', dc: 6 });
    expect(notes()).toEqual(['None · 0 of 13', 'Light · 3 of 13']);
    game.hit('Jack', { kind: 'stun', dc: 6 });
    expect(notes()).toEqual(['None · 0 of 13', 'Heavy · 6 of 13']);
    game.hit('Jack', { kind: 'firearm', dc: 4 });
    expect(notes()).toEqual(['Medium · 4 of 13', 'Critical · 10 of 13']);
  });

  test('a punch does STR in SDC', () => {
    const { shots: [shot] = [] } = alone(joe).play('Joe', 'attack', { weapon: 'punch' }, 10);
    expect(shot?.values).toMatchObject({ kind: 'stun', dc: 3 });
  });

  test('3 HDC in the stomach is 5', () => {
    const { workings } = alone().hit('Jack', { dc: 3, at: 'stomach' });
    expect(linesOf(workings?.[0])).toEqual(['DC: 3', 'Stomach × 1.5, to the nearest: 5']);
  });

  test('the location multiplies what is left after armour', () => {
    const game = alone(person('Jack', { BODY: 5 }, {}, armoured(13)));
    expect(game.hit('Jack', { dc: 5, at: 'rolled' }, 4).summary).toMatch(/^Head: 4 HDC/);
  });

  test.each([
    ['lethal', false, { sdc: 6, hdc: 6 }],
    ['lethal', true, { sdc: 10, hdc: 10 }],
    ['stun', false, { sdc: 4, hdc: 0 }],
    ['stun', true, { sdc: 4, hdc: 0 }],
  ])('DC 10 %s against 4 DCs of armour (stun only: %s) and SD 2', (kind, stunOnly, marks) => {
    const game = alone(person('Bruno', { BODY: 8 }, {}, armoured(16, stunOnly)));
    game.hit('Bruno', { kind, dc: 10 });
    expect(game.wounds('Bruno')).toMatchObject(marks);
  });

  test('stun rolls over on the running total, which restarts at 0 SDC', () => {
    const game = alone(bruno);
    game.hit('Bruno', { kind: 'stun', dc: 6 });
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 4, hdc: 0 });
    game.hit('Bruno', { kind: 'stun', dc: 7 });
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 9, hdc: 1 });
    game.play('Bruno', 'mark-sdc', { sdc: 0 });
    game.hit('Bruno', { kind: 'stun', dc: 6 });
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 4, hdc: 1 });
  });

  test('a lethal hit’s SDC does not roll over', () => {
    const game = alone(bruno);
    game.hit('Bruno', { dc: 4 });
    game.hit('Bruno', { kind: 'stun', dc: 4 });
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 6, hdc: 4 });
  });

  test.each([
    [4, '0', 'hurt'],
    [8, '−1', 'hurt'],
    [12, '−2', 'hurt'],
    [16, '−4', 'hurt'],
    [20, '−6', 'hurt'],
    [21, '−6', 'dead'],
  ])('Bruno at %i HDC is at %s', (hdc, penalty, state) => {
    const game = alone(bruno);
    game.play('Bruno', 'mark-hdc', { hdc });
    expect([game.figure('Bruno', 'Wound penalty'), game.status('Bruno').state]).toEqual([
      penalty,
      state,
    ]);
  });

  test('SDC gives no penalty, and Terminal SDC is unconscious', () => {
    const game = alone(bruno);
    game.play('Bruno', 'mark-sdc', { sdc: 16 });
    expect([game.figure('Bruno', 'Wound penalty'), game.status('Bruno').state]).toEqual([
      '0',
      'hurt',
    ]);
    game.play('Bruno', 'mark-sdc', { sdc: 17 });
    expect(game.status('Bruno')).toEqual({ state: 'out', label: 'Unconscious' });
  });
});

describe('Dazed', () => {
  const weak = person('Jack', { BODY: 5, CON: 5, WILL: 2 });

  test.each([
    [5, 'Dazed, and loses the next action: 11 against 12'],
    [6, 'Not Dazed: 12 against 12'],
  ])('5 SDC less SD 3 is a Resistance roll against 12 (rolling %i)', (dice, words) => {
    const { details } = new Game('quickDamage', [weak]).hit('Jack', { kind: 'stun', dc: 5 }, dice);
    expect(details).toContain(words);
  });

  test('5 HDC is a roll against 15, by WILL if the table says', () => {
    const game = new Game('quickDamage', [jack], { options: { dazed: 'will' } });
    expect(game.hit('Jack', { dc: 5 }, 10).details?.at(-1)).toMatch(/^Dazed.*14 against 15/);
  });

  test('no dice are asked for when nothing gets through, or no roll can fail', () => {
    expect(new Game('quickDamage', [weak]).hit('Jack', { kind: 'stun', dc: 3 }).asked).toEqual([]);
    expect(new Game('quickDamage', [jack]).hit('Jack', { dc: 5 }).asked).toEqual([]);
  });

  test('a player may spend Luck first, and sees what it buys', () => {
    const game = new Game('quickDamage', [{ ...weak, kind: 'player' }]);
    const { asked, details } = game.hit('Jack', { dc: 5 }, 2, 7);
    // Resistance 6 + 2 needs 7 on 3d6, which 196 of 216 throws reach.
    expect(asked[0]?.caption?.(2)).toBe('91%');
    expect(details).toContain('Not Dazed: 15 against 15');
    expect(game.board('Jack').luck.left).toBe(6);
  });

  test.each(['phases', 'pool'] as const)('it costs the next action under %s', (order) => {
    const game = new Game('quickDamage', [weak, joe], { order });
    game.hit('Jack', { dc: 2 }, 3);
    game.newTurn();
    expect(game.plan('Jack', 'attack').refusal).toMatch(/Dazed/);
    expect(game.play('Jack', 'next').summary).toBe('Dazed: lost an action');
    expect(game.plan('Jack', 'attack').refusal).toBeUndefined();
  });
});

describe('bleeding and healing', () => {
  const at = (hdc: number, sdc = 0) => {
    const game = alone(bruno);
    game.play('Bruno', 'mark-hdc', { hdc });
    game.play('Bruno', 'mark-sdc', { sdc });
    return game;
  };

  test('bleeding starts at Critical and is 1 a round, also at Terminal', () => {
    expect(at(12).action('Bruno', 'upkeep')).toBeUndefined();
    const game = at(13);
    for (let round = 0; round < 8; round++) game.play('Bruno', 'upkeep');
    expect(game.wounds('Bruno')).toMatchObject({ hdc: 21, sdc: 0 });
    expect(game.action('Bruno', 'upkeep')).toBeUndefined();
  });

  test.each([
    [13, 14, 13],
    [17, 22, 17],
    [25, 26, 20],
  ])('at %i HDC the medic needs %i, and leaves one stable at %i', (hdc, difficulty, after) => {
    const game = at(hdc);
    game.play('Bruno', 'treat', { medic: 'spoken' }, difficulty - 1);
    expect(game.wounds('Bruno')).toMatchObject({ hdc, treated: false });
    game.play('Bruno', 'treat', { medic: 'spoken' }, difficulty);
    expect(game.wounds('Bruno')).toMatchObject({ hdc: after, treated: true });
    expect(game.action('Bruno', 'upkeep')).toBeUndefined();
  });

  test('a medic on the same phone rolls TECH and skill, with their own Luck', () => {
    const game = new Game('quickDamage', [bruno, person('Doc', { TECH: 6 }, { 'first-aid': 2 })]);
    game.play('Bruno', 'mark-hdc', { hdc: 13 });
    const { summary } = game.play('Bruno', 'treat', { medic: 'Doc', luck: 1 }, 5);
    expect(summary).toBe('First aid: 14 against 14, the bleeding stops');
    expect(game.fighters.map(({ condition }) => condition.luckSpent)).toEqual([0, 1]);
  });

  test('first aid takes the medic’s phase, and one who is Dazed cannot give it', () => {
    const game = new Game('quickDamage', [bruno, person('Doc')], { order: 'pool' });
    game.play('Bruno', 'mark-hdc', { hdc: 13 });
    game.play('Bruno', 'treat', { medic: 'Doc' }, 3);
    // 8 + WILL 4 + REF 4, less 6, though the roll failed.
    expect(game.figure('Doc', 'Points left')).toBe('10');
    game.play('Doc', 'dazed');
    expect(game.plan('Bruno', 'treat', { medic: 'Doc' }).refusal).toMatch(/Doc is Dazed/);
  });

  test('one who tends their own wound both pays and is cured', () => {
    const game = at(13);
    game.play('Bruno', 'initiative', {}, 10);
    game.play('Bruno', 'treat', {}, 18);
    expect(game.fighter('Bruno').place.phases?.acted).toBe(true);
    expect(game.status('Bruno').label).not.toMatch(/bleeding/);
  });

  test('at Terminal one is dying, bleeding or not', () => {
    expect(at(17).action('Bruno', 'staunch')).toBeUndefined();
  });

  test('a new wound starts the bleeding again', () => {
    const game = at(13);
    game.play('Bruno', 'staunch');
    game.hit('Bruno', { dc: 1 });
    expect(game.status('Bruno').label).toMatch(/bleeding/);
  });

  test('REC comes back by resting, by lying unconscious and by a day of care', () => {
    const game = at(5, 17);
    game.play('Bruno', 'upkeep');
    game.play('Bruno', 'recover');
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 13 });
    game.play('Bruno', 'care');
    expect(game.wounds('Bruno')).toMatchObject({ sdc: 0, hdc: 3 });
  });
});

test('a vault door of 80 SDP is destroyed on reaching 20 HDC', () => {
  const game = alone(person('Joe', {}, {}, armed({ dc: 6 })));
  const strike = (taken: number) => game.play('Joe', 'object', { sdp: 80, kd: 8, taken }).summary;
  expect(strike(15)).toBe('4 HDC to the object: now at 19 of 20');
  expect(strike(16)).toBe('4 HDC to the object: destroyed');
});

test.each<[Values, string, string]>([
  [{ kd: 20 }, 'Armour HDC', '5'],
  [{ kd: 13 }, 'Armour HDC', '3'],
  [{ kd: 14 }, 'Armour HDC', '4'],
  [{ body: 5 }, 'Damage categories', '3, 5, 8, 10, 13'],
  [{ hdc: 14 }, 'HDC as Kills', '1'],
  [{ hdc: 28 }, 'HDC as Kills', '2'],
  [{ kills: 1 }, 'HDC to a person', '14'],
  // The text says 20 here, against its own rule of Kills + 13.
  [{ kills: 6 }, 'HDC to a person', '19'],
  [{ kills: 3 }, 'HDC to a machine', '42'],
  [{ sdp: 80 }, 'Object HDC', '20'],
])('converting %o gives %s %s', (values, label, text) => {
  const table = newTable('table', 'quickDamage');
  const figures = FUZION_CONVERSIONS.flatMap(
    (one) => one.calculate(new Form(values), table).figures,
  );
  expect(figures.find((figure) => figure?.label === label)?.text).toBe(text);
});
