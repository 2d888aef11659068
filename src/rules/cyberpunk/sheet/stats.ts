import { DOWN } from '../../core/numbers';
import {
  atLeast,
  becomes,
  dividedBy,
  minus,
  sum,
  type Term,
  term,
  type Working,
} from '../../core/workings';
import type { Boost, CyberpunkSheet, Stat } from './sheet';

type Steps = [upToBody: number, value: number][];

const BTM: Steps = [
  [2, 0],
  [4, 1],
  [7, 2],
  [9, 3],
  [10, 4],
  [Infinity, 5],
];
const MELEE_BONUS: Steps = [
  [2, -2],
  [4, -1],
  [7, 0],
  [9, 1],
  [10, 2],
  [12, 4],
  [14, 6],
  [Infinity, 8],
];

/** A stat as it is played: with active boosts, and REF less the EV of worn armour. */
export function stat(sheet: CyberpunkSheet, name: Stat): Working {
  const worn = name === 'REF' ? sheet.armour.filter((layer) => layer.worn) : [];
  const encumbrance = worn.map((layer) => term(`${layer.name}, EV`, -layer.ev));
  const base = term(name, sheet.stats[name]);
  return atLeast(sum(name, base, ...boostsTo(sheet, name), ...encumbrance), 1);
}

export function boostsTo(sheet: CyberpunkSheet, raised: Boost['raises']): Term[] {
  const active = sheet.boosts.filter((boost) => boost.active && boost.raises === raised);
  return active.map((boost) => term(boost.name || 'Boost', boost.amount));
}

/** As a number to subtract. */
export function btm(sheet: CyberpunkSheet): Working {
  const body = stat(sheet, 'BODY');
  return becomes(sum('BTM', body), 'From the BODY table', lookUp(BTM, body.value));
}

export function meleeBonus(sheet: CyberpunkSheet): Term {
  return term('Melee bonus', lookUp(MELEE_BONUS, stat(sheet, 'BODY').value));
}

function lookUp(steps: Steps, body: number): number {
  return steps.find(([upTo]) => body <= upTo)?.[1] ?? 0;
}

/** The order of play asks for everyone's at each tap, and a sheet is never changed in place. */
const reactions = new WeakMap<CyberpunkSheet, Working>();

/** This and IM belong to FNFF the Third, whose damage rules and segments both use them. */
export function reaction(sheet: CyberpunkSheet): Working {
  const known = reactions.get(sheet);
  if (known) return known;
  const total = sum('Reaction', stat(sheet, 'REF'), stat(sheet, 'INT'), stat(sheet, 'COOL'));
  const working = dividedBy(total, 3, DOWN);
  reactions.set(sheet, working);
  return working;
}

/** The segments from one action to the next. */
export function initiativeModifier(sheet: CyberpunkSheet): Working {
  return atLeast(sum('IM', term('Base', 15), minus(reaction(sheet))), 1);
}
