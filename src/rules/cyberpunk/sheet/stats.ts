import { type Affected, bonusesTo } from '../../common/effects';
import type { Condition } from '../../contracts/state';
import { DOWN } from '../../core/numbers';
import {
  atLeast,
  becomes,
  dividedBy,
  minus,
  plus,
  sum,
  type Term,
  term,
  type Working,
} from '../../core/workings';
import { empathyLost, working } from '../cyberware/items';
import type { CyberpunkFighter } from '../scene';
import type { CyberpunkSheet, Stat, Weapon } from './sheet';
import { martialDamage } from './styles';

/** A sheet, and the condition whose effects change its numbers. */
export type Played = Affected<CyberpunkFighter>;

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

/** A stat as it is played: with its effects, REF less the EV of armour, and EMP less Humanity. */
export function stat(fighter: Played, name: Stat): Working {
  const { sheet } = fighter;
  const worn = name === 'REF' ? sheet.armour.filter((layer) => layer.worn) : [];
  const encumbrance = worn.map((layer) => term(`${layer.name}, EV`, -layer.ev));
  const inhumanity = name === 'EMP' ? [empathyLost(sheet)] : [];
  const base = term(name, sheet.stats[name]);
  return atLeast(sum(name, base, ...bonusesTo(fighter, name), ...encumbrance, ...inhumanity), 1);
}

/** As a number to subtract. */
export function btm(fighter: Played): Working {
  const body = stat(fighter, 'BODY');
  return becomes(sum('BTM', body), 'From the BODY table', lookUp(BTM, body.value));
}

/** BODY for the melee bonus and for lifting, where a linear frame takes its place. */
export function strength(fighter: Played): Term {
  const frames = working(fighter.sheet).map((item) => term(item.name, item.strength ?? 0));
  const body: Term = stat(fighter, 'BODY');
  return frames.reduce((best, frame) => (frame.value > best.value ? frame : best), body);
}

export function meleeBonus(fighter: Played): Term {
  return term('Melee bonus', lookUp(MELEE_BONUS, strength(fighter).value));
}

/** All that a fighter adds to a blow's damage. */
export function meleeDamage(fighter: Played, weapon: Weapon): Term[] {
  return [
    meleeBonus(fighter),
    martialDamage(fighter.sheet, weapon),
    ...bonusesTo(fighter, 'meleeDamage'),
  ];
}

/** What each save starts from, before wounds. */
export interface SaveBases {
  stun: Working;
  death: Working;
}

export function saveBases(fighter: Played): SaveBases {
  const { stun, death } = plainSaves(stat(fighter, 'BODY').value);
  return {
    stun: plus(stun, ...bonusesTo(fighter, 'stunSave')),
    death: plus(death, ...bonusesTo(fighter, 'deathSave')),
  };
}

export function plainSaves(body: number): SaveBases {
  return {
    stun: sum('Stun save', term('BODY', body)),
    death: sum('Death save', term('BODY', body)),
  };
}

function lookUp(steps: Steps, body: number): number {
  return steps.find(([upTo]) => body <= upTo)?.[1] ?? 0;
}

/** The order of play asks for everyone's at each tap, and no record is changed in place. */
const reactions = new WeakMap<CyberpunkSheet, { condition: Condition; working: Working }>();

/** This and IM belong to FNFF the Third, whose damage rules and segments both use them. */
export function reaction(fighter: Played): Working {
  const { sheet, condition } = fighter;
  const known = reactions.get(sheet);
  if (known?.condition === condition) return known.working;
  const total = sum('Reaction', stat(fighter, 'REF'), stat(fighter, 'INT'), stat(fighter, 'COOL'));
  const working = dividedBy(total, 3, DOWN);
  reactions.set(sheet, { condition, working });
  return working;
}

/** The segments from one action to the next. */
export function initiativeModifier(fighter: Played): Working {
  return atLeast(sum('IM', term('Base', 15), minus(reaction(fighter))), 1);
}
