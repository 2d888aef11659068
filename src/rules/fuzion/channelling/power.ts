// A channeller's derived numbers.

import type { Table } from '../../contracts/table';
import { NEAREST } from '../../core/numbers';
import { chosen } from '../../core/option';
import {
  atLeast,
  dividedBy,
  named,
  plus,
  sum,
  term,
  times,
  type Working,
} from '../../core/workings';
import { POWER_POOL } from '../options';
import type { Channelling, Flow, FuzionSheet, Stat } from '../sheet/sheet';
import { standardLuck, stat } from '../sheet/stats';

export const FLOW_NAMES: Record<Flow, string> = {
  earth: 'Earth',
  air: 'Air',
  fire: 'Fire',
  water: 'Water',
  spirit: 'Spirit',
};

const FLOW_STATS: Record<Flow, Stat> = {
  earth: 'CON',
  air: 'INT',
  fire: 'TECH',
  water: 'DEX',
  spirit: 'WILL',
};

export const TRAITS = ['wolfbrother', 'warder', 'bonded'] as const;

export const TRAIT_NAMES: Record<(typeof TRAITS)[number], string> = {
  wolfbrother: 'Wolfbrother',
  warder: 'Warder',
  bonded: 'Bonded',
};

const FAVOURED: Record<Channelling['gender'], Flow[]> = {
  male: ['earth', 'fire'],
  female: ['air', 'water'],
};

export const PERK_COSTS = { augmentation: 5, affinity: 3, bonded: 5 };
const SANITY_A_POWER = 10;

function total(numbers: number[]): number {
  return numbers.reduce((all, next) => all + next, 0);
}

function fullPower(sheet: FuzionSheet): Working {
  const stats = sum('Power', stat(sheet, 'CON'), stat(sheet, 'WILL'), stat(sheet, 'TECH'));
  const augmentation = term('Power Augmentation', total(sheet.channelling.augmentation));
  return plus(dividedBy(stats, 3, NEAREST), augmentation);
}

export function power(sheet: FuzionSheet): Working {
  const lost = Math.floor(sheet.channelling.sanityLost / SANITY_A_POWER);
  return atLeast(plus(fullPower(sheet), term('Sanity lost', -lost)), 0);
}

/** Lost Sanity lowers Power, but not the Sanity that there was to lose. */
export function fullSanity(sheet: FuzionSheet): Working {
  const full = sum('Sanity', term('Power before any loss', fullPower(sheet).value));
  return times(full, 'Power', SANITY_A_POWER, NEAREST);
}

export function sanity(sheet: FuzionSheet): Working {
  return atLeast(plus(fullSanity(sheet), term('Lost', -sheet.channelling.sanityLost)), 0);
}

export function flowRating(sheet: FuzionSheet, flow: Flow): Working {
  const { gender, affinity } = sheet.channelling;
  return sum(
    FLOW_NAMES[flow],
    stat(sheet, FLOW_STATS[flow]),
    term(`A ${gender} channeller`, Number(FAVOURED[gender].includes(flow))),
    term('Flow Affinity', affinity[flow]),
  );
}

export function draw(sheet: FuzionSheet, flow: Flow): Working {
  return sum('Draw', power(sheet), flowRating(sheet, flow));
}

export function poolOf(sheet: FuzionSheet, flow: Flow, table: Table): Working {
  return times(
    named('Pool', draw(sheet, flow)),
    'Draw',
    Number(chosen(table, POWER_POOL)),
    NEAREST,
  );
}

/** Any Fuzion sheet's Luck, with a channeller's share of Power. */
export function luck(sheet: FuzionSheet): Working {
  const { on, taveren } = sheet.channelling;
  const share = on ? NEAREST.round((power(sheet).value * taveren) / 3) : 0;
  return plus(standardLuck(sheet), term(`Power ÷ 3 × ta’veren ${taveren}`, share));
}

/** The costs that the text states. A Warder is Bonded too. */
export function perkCost({ augmentation, affinity, traits }: Channelling): Working {
  const isBonded = traits.bonded !== undefined || traits.warder !== undefined;
  return sum(
    'Perk points',
    term('Power Augmentation', augmentation.length * PERK_COSTS.augmentation),
    term('Flow Affinity', total(Object.values(affinity)) * PERK_COSTS.affinity),
    term('Bonded', isBonded ? PERK_COSTS.bonded : 0),
  );
}
