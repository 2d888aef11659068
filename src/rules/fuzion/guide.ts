// The parts of the reference that all three damage systems share.

import type { Topic } from '../contracts/guide';
import type { Table } from '../contracts/table';
import type { Chart } from '../core/chart';
import { cellText, isStandIn, rowsOf } from '../core/chart-rows';
import { numeral } from '../core/numbers';
import { chosen } from '../core/option';
import { DIFFICULTIES, diceName, inPlaceOfDice } from './check';
import { POWER_POOL } from './options';
import { LOCATIONS, playsLocations } from './sheet/locations';

export function chartTitle(table: Table, chart: Chart): string {
  return `${chart.title} (${isStandIn(table, chart) ? 'our stand-in' : 'this table’s own'})`;
}

export function chartTable(table: Table, chart: Chart): string[][] {
  const { columns } = chart;
  const cells = rowsOf(table, chart).map((row) => columns.map((column) => cellText(row, column)));
  return [columns.map(({ label }) => label), ...cells];
}

const locationRows = LOCATIONS.map(({ label, upTo, factor, calledShot }, index) => {
  const from = (LOCATIONS[index - 1]?.upTo ?? 2) + 1;
  return [from === upTo ? `${upTo}` : `${from}–${upTo}`, label, `× ${factor}`, numeral(calledShot)];
});

const HIT_LOCATIONS: Topic = {
  title: 'Hit locations',
  paragraphs: [
    'Armour comes off first; what is left is multiplied for the location, to the nearest. Pieces of armour over one place add up.',
  ],
  table: [['3d6', 'Location', 'Damage', 'Called shot'], ...locationRows],
};

const NO_LOCATIONS: Topic = {
  title: 'Hit locations',
  paragraphs: [
    'This table plays without them. Every hit meets the torso’s armour, where pieces add up, and none is multiplied.',
  ],
};

export const baseTopics = (table: Table): Topic[] => [
  {
    title: 'Fuzion rolls',
    paragraphs: [
      `Roll stat + skill + ${diceName(table)}, and meet the difficulty. Each point of Luck declared first adds 1, which is our stand-in.`,
      'Instant Fuzion has four stats. Mental stands for INT, WILL and PRE; Combat for TECH, REF and DEX; Physical for CON, STR and BODY; and Movement for MOVE.',
    ],
    table: [
      ['Task', 'Difficulty'],
      ...Object.entries(DIFFICULTIES).map(([name, value]) => [name, `${value}`]),
    ],
  },
  {
    title: 'Fuzion attacks',
    paragraphs: [
      `An attack is the weapon’s skill + its stat (usually REF, or DEX in melee) + accuracy + ${diceName(table)}. It must reach Evade + its stat (usually DEX) + ${inPlaceOfDice(table).value}, or the defender’s own roll. A punch does STR in DC, as stun.`,
      'Range costs nothing to 4 m, −2 to 10 m, −4 to 50 m and −6 to the listed range, then −1 more for each 50 m. Aiming adds 1 a phase, up to 3. Drawing and attacking at once is −3.',
      'Cover is our stand-in. The referee gives it a penalty to hit, a KD that counts like armour against any blow, or both.',
    ],
  },
  playsLocations(table) ? HIT_LOCATIONS : NO_LOCATIONS,
  {
    title: 'Channelling',
    paragraphs: [
      'This is switched on for each sheet. Power is the average of CON, WILL and TECH, plus a d6 for each level of Power Augmentation (5 points a level). Sanity starts at ten times that, and every full 10 lost takes 1 off Power for good.',
      'Earth goes by CON, Air by INT, Fire by TECH, Water by DEX and Spirit by WILL. Men add 1 to Earth and Fire, women to Air and Water. Flow Affinity adds 1 a level (3 points).',
      `Draw, the most taken at once, is Power plus the controlling flow. Pool, the most held, is Draw × ${chosen(table, POWER_POOL)}. Luck gains a third of Power, times the ta’veren modifier.`,
    ],
  },
  {
    title: 'Lore and working magic',
    paragraphs: [
      'Every spell uses at least 1 of the Power held. A Lore skill has a repertoire, and what is in it need not be recollected.',
      'Any other spell must be recollected or, failing that, improvised. Then conjure if the source is not your own, form unless the effect is raw, and cast if it is at range. Each is a skill roll against the referee’s difficulty.',
    ],
  },
];

/** For the two damage systems that count Hits and Stun. */
export const CARE =
  'A day of care gives back REC in Hits, stops any bleeding and rests you fully. The dying must be stabilised first. Our stand-in for that is a medic’s roll against 22, which leaves them at 1 Hit.';
