import { describe, expect, test } from 'vitest';
import {
  flowRating,
  fullSanity,
  luck,
  perkCost,
  power,
} from '../../../src/rules/fuzion/channelling/power';
import { BLANK } from '../../../src/rules/fuzion/sheet/blank';
import { type Channelling, FLOWS } from '../../../src/rules/fuzion/sheet/sheet';
import { Game, person } from './table';

const skills = [
  { id: 'lore', name: 'Weaves', stat: 'INT' as const, level: 3, repertoire: 'Light\n Shield \n' },
  {
    id: 'throw',
    name: 'Werfen',
    countsAs: 'apportation',
    stat: 'DEX' as const,
    level: 6,
    repertoire: null,
  },
];

function channeller(change: Partial<Channelling> = {}) {
  const channelling = { ...BLANK.channelling, on: true, ...change };
  return person('Mo', { CON: 4, WILL: 7, TECH: 6, INT: 5, DEX: 3 }, {}, { channelling, skills });
}

test('Power is the average of CON, WILL and TECH, plus the kept dice', () => {
  expect(power(channeller().sheet).value).toBe(6);
  const { sheet } = channeller({ augmentation: [2, 5] });
  expect([power(sheet).value, fullSanity(sheet).value]).toEqual([13, 130]);
});

test('each full 10 Sanity lost takes 1 off Power, but not off the Sanity there was', () => {
  const game = new Game('quickDamage', [channeller()]);
  expect(game.play('Mo', 'sanity', { lost: 9 }).summary).toBe('Lost 9 Sanity: 51 left, Power 6');
  expect(game.play('Mo', 'sanity', { lost: 1 }).summary).toBe('Lost 1 Sanity: 50 left, Power 5');
  expect(fullSanity(game.fighter('Mo').sheet).value).toBe(60);
});

test.each([
  ['male', [5, 5, 7, 3, 9]],
  ['female', [4, 6, 6, 4, 9]],
] as const)('a %s channeller’s earth, air, fire, water and spirit', (gender, ratings) => {
  const { sheet } = channeller({ gender, affinity: { ...BLANK.channelling.affinity, spirit: 2 } });
  expect(FLOWS.map((flow) => flowRating(sheet, flow).value)).toEqual(ratings);
});

test('Luck gains a third of Power, times the ta’veren modifier, only while it is on', () => {
  const lucks = [{ on: false }, {}, { taveren: 1.25 }].map(
    (change) => luck(channeller(change).sheet).value,
  );
  expect(lucks).toEqual([9, 11, 12]);
});

test('perks cost what the text states, and a Warder is Bonded', () => {
  const affinity = { ...BLANK.channelling.affinity, fire: 2, air: 1 };
  const { sheet } = channeller({
    augmentation: [1, 6],
    affinity,
    traits: { warder: '', wolfbrother: '' },
  });
  expect(perkCost(sheet.channelling).value).toBe(10 + 9 + 5);
});

test.each([
  ['5', 65],
  ['10', 130],
])('each draw adds up to Draw, up to a Pool of Draw × %s', (powerPool, pool) => {
  const game = new Game('descriptive', [channeller()], { options: { powerPool } });
  game.play('Mo', 'draw', { flow: 'spirit', amount: 3 });
  game.play('Mo', 'draw', { flow: 'spirit', amount: 99 });
  expect(game.figure('Mo', 'Power held')).toBe('16');
  while (!game.plan('Mo', 'draw', { flow: 'spirit' }).refusal)
    game.play('Mo', 'draw', { flow: 'spirit' });
  game.play('Mo', 'release', { amount: 5 });
  expect(game.figure('Mo', 'Power held')).toBe(`${pool - 5}`);
});

test('Power held shrinks with the Pool', () => {
  // Power 6 and Spirit 7 hold 65; at Power 4 that is 55.
  const game = new Game('tranzfuzion', [channeller()]);
  for (let draws = 0; draws < 5; draws++) game.play('Mo', 'draw', { flow: 'spirit' });
  expect(game.play('Mo', 'sanity', { lost: 20 }).summary).toMatch(/Power 4, only 55 held$/);
  const mo = game.fighter('Mo');
  expect(game.figure('Mo', 'Power held')).toBe('55');
  // WILL 4 on the sheet leaves Power 3, and Fire 6 as the best flow.
  game.fighters = [{ ...mo, sheet: { ...mo.sheet, stats: { ...mo.sheet.stats, WILL: 4 } } }];
  expect(game.figure('Mo', 'Power held')).toBe('45');
});

test.each(['draw', 'magic'])('one who is Dazed or down cannot %s', (action) => {
  const game = new Game('quickDamage', [channeller()]);
  game.play('Mo', 'dazed');
  expect(game.plan('Mo', action).refusal).toMatch(/Dazed/);
  game.play('Mo', 'mark-hdc', { hdc: 11 });
  expect(game.plan('Mo', action).refusal).toBe('Mo cannot act: Dead.');
});

test('a sheet that does not channel sees none of it', () => {
  const { panels } = new Game('tranzfuzion', [channeller({ on: false })]).board('Mo');
  expect(panels.map(({ title }) => title)).not.toContain('Channelling');
});

describe('working magic', () => {
  const game = (change = {}) => {
    const table = new Game('quickDamage', [channeller(change)]);
    table.play('Mo', 'draw', { amount: 8 });
    return table;
  };
  const all = { spell: 'new', steps: ['cast', 'form', 'conjure'] };

  test('a raw spell from the repertoire needs no roll', () => {
    expect(game().play('Mo', 'magic', { spell: '1', steps: [] }).summary).toBe(
      'Shield works: 1 Power used, 7 held',
    );
  });

  test('the five steps come in order, with the talents and Apportation', () => {
    const values = { ...all, 'form-against': 18 };
    const { details, summary } = game({ memory: -1, invention: 2 }).play(
      'Mo',
      'magic',
      values,
      6,
      4,
      6,
      10,
      4,
    );
    expect(details).toEqual([
      'Recollect: 13 against 14',
      'Improvise: 14 against 14',
      'Conjure: 14 against 14',
      'Form: 18 against 18',
      'Cast: 13 against 14',
    ]);
    expect(summary).toBe('A new spell fails at Cast: 1 Power used, 7 held');
  });

  test('a recollected spell is not improvised, and uses the Power declared', () => {
    const table = game();
    const { asked } = table.play('Mo', 'magic', { spell: 'new', power: 5 }, 10, 10);
    expect(asked.map(({ label }) => label)).toEqual(['Recollect', 'Form']);
    expect(table.figure('Mo', 'Power held')).toBe('3');
  });

  test('with no Power held it is refused, and a draw is offered', () => {
    const { refusal, remedy } = new Game('quickDamage', [channeller()]).plan('Mo', 'magic');
    expect([refusal, remedy?.id]).toEqual(['No Power is held. Draw some first.', 'draw']);
  });

  test('a spell that is never found uses no Power', () => {
    const { summary } = game().play('Mo', 'magic', { spell: 'new', power: 5 }, 3, 3);
    expect(summary).toBe('A new spell fails at Improvise: no Power used, 8 held');
  });

  test('the odds allow for the second chance', () => {
    // 8 + 3d6 misses 14 on 10 throws of 216.
    const miss = 10 / 216;
    const [odds] = game().plan('Mo', 'magic', { spell: 'new' }).odds?.() ?? [];
    expect(odds?.chance).toBeCloseTo((1 - miss * miss) * (1 - miss), 12);
  });
});
