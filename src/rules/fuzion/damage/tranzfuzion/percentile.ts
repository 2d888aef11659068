// How a firearm hits: AV against DV on an open-ended d100, read from the Damage Chart.

import type { Table } from '../../../contracts/table';
import type { ChartRow } from '../../../core/chart';
import { isStandIn, rowsOf } from '../../../core/chart-rows';
import { dice, type Roll, spoken } from '../../../core/dice';
import { counted, numeral } from '../../../core/numbers';
import { becomes, named, plus, sum, type Term, term, type Working } from '../../../core/workings';
import { rollNeeded } from '../../check';
import type { FuzionFighter, Injury, Method, Rating } from '../../scene';
import { kdOver } from '../../sheet/armour';
import { stat } from '../../sheet/stats';
import { losing } from '../hits-and-stun';
import { DAMAGE_CHART, HIGHEST_DC, hitRows, readChart } from './chart';
import { criticalWords, statusOf, withHarm, woundsOf } from './wounds';

const HUMAN_STAT = 8;
const HUMAN_TOTAL = 16;
const OPEN_ENDED = { min: -99, max: 200 };

export function percentile(table: Table): Method {
  const rows = rowsOf(table, DAMAGE_CHART);
  const names = hitRows(rows);
  const starts = [...names.keys()];
  const lowest = Math.min(...starts);
  return {
    defenceName: 'DV',
    defenceId: 'dv',
    marginToHit: lowest,
    margin: {
      ...spoken('Result', -9999, 9999, starts),
      name: (from) => names.get(from) ?? `${from}`,
    },
    usesLocations: false,
    rushingCostsDc: true,
    kdAddsToDefence: true,
    attackValue: (rating) => weighed('AV', rating),
    rollAttack: rollOpenEnded,
    rollNeeded: (av, toReach) => rollNeeded(OPEN_ENDED, toReach - av),
    likelyTotals: () => [],
    defence: (stance, target) => ({
      fixed: plus(weighed('DV', stance), named('Torso KD', kdOver(target.sheet, 'torso'))),
      rolls: false,
    }),
    compare(attack, dv) {
      const words = `${numeral(attack)} less DV ${numeral(dv)} is a result of ${numeral(attack - dv)}`;
      return attack - dv < lowest ? `${words}, short of ${numeral(lowest)}` : words;
    },
    effect(blow, result) {
      const reading = readChart(rows, result, blow.dc.value);
      const critical = reading.fatal ? ['pulverized'] : criticalWords(reading);
      return [counted(reading.hits, 'Hit'), ...critical].join(', ');
    },
    injure: (target, blow, result) => injure(rows, target, blow.dc.value, result),
    notes: (facts) => [
      ...(isStandIn(table, DAMAGE_CHART) ? ['The Damage Chart is our stand-in.'] : []),
      ...limitsPassed(facts),
    ],
  };
}

/** The skill and every modifier count ten times; the stat counts once. */
function weighed(label: string, rating: Rating): Working {
  const tenfold = (own: Term): Term => term(`${own.label} × 10`, own.value * 10);
  if (rating.skill.value === 0) return sum(label, rating.stat, ...rating.modifiers.map(tenfold));
  return sum(label, tenfold(rating.skill), rating.stat, ...rating.modifiers.map(tenfold));
}

/** 95 and up adds one more roll, and 5 or under takes one away. */
export function rollOpenEnded(roll: Roll, av: Working): Working {
  const first = roll(dice(1, 100, 'Attack'));
  const total = plus(named('Attack', av), term('d100', first));
  if (first > 5 && first < 95) return total;
  const adds = first >= 95;
  const label = adds ? 'Open-ended: add' : 'Open-ended: take away';
  const second = roll({ ...dice(1, 100, label), aside: () => ({ working: total }) });
  return plus(total, term('Second d100', adds ? second : -second));
}

function isSuperhuman(fighter: FuzionFighter): boolean {
  return stat(fighter.sheet, 'BODY').value > HUMAN_STAT;
}

function injure(rows: ChartRow[], target: FuzionFighter, dc: number, result: number): Injury {
  const reading = readChart(rows, result, dc);
  const before = woundsOf(target);
  const pulverized = reading.fatal && !isSuperhuman(target);
  const fighter = withHarm(target, {
    ...losing(before, reading.hits, 'firearm'),
    ...(reading.penalty > 0 && { criticals: [...new Set(before.criticals).add(reading.penalty)] }),
    bleeding: before.bleeding + reading.bleeding,
    dead: before.dead || pulverized,
  });
  const rolled = becomes(
    sum('Hits', term('Result', result)),
    'On the Damage Chart',
    reading.rolled,
  );
  const capped = becomes(rolled, `Threshold of DC ${Math.min(dc, HIGHEST_DC)}`, reading.hits);
  const critical = pulverized ? [] : criticalWords(reading);
  const state = pulverized ? 'Pulverized: dead' : statusOf(fighter).label;
  return {
    fighter,
    hurt: reading.hits > 0,
    summary: `${counted(reading.hits, 'Hit')}. ${state}`,
    details: critical.length > 0 ? [`Critical: ${critical.join(', ')}`] : [],
    workings: [reading.hits < reading.rolled ? capped : rolled],
  };
}

function limitsPassed({ ratings, dc = 0, target }: Parameters<Method['notes']>[0]): string[] {
  const notes: string[] = [];
  if (ratings.some((rating) => rating.stat.value > HUMAN_STAT)) {
    notes.push(`These rules assume no stat over ${HUMAN_STAT}.`);
  }
  if (ratings.some((rating) => rating.stat.value + rating.skill.value > HUMAN_TOTAL)) {
    notes.push(`These rules assume that stat and skill come to ${HUMAN_TOTAL} at most.`);
  }
  if (dc > HIGHEST_DC) notes.push(`DC ${dc} counts as ${HIGHEST_DC} against a person.`);
  if (target && isSuperhuman(target)) {
    notes.push(
      `With BODY over ${HUMAN_STAT}, ${target.name} takes the Hits but is not killed outright.`,
    );
  }
  return notes;
}
