import type { Table } from '../../../contracts/table';
import { range } from '../../../core/numbers';
import {
  addChance,
  chanceOf,
  overall,
  remembering,
  rememberingLast,
  type Spread,
  spread,
  walk,
} from '../../../core/odds';
import type { Chance } from '../../../core/shapes';
import { type Blow, blowOf, type Power } from './blow';
import { type Hit, rollHit, type Victim } from './damage';
import { isMono, onNaturalTen } from './monoblade';
import { isStaged } from './options';
import { rollSaves, savesAfterWound } from './saves';
import { oneShell, rollAttack, type ToHit } from './to-hit';
import { BOXES, BOXES_PER_STATE, isDown, stateAt } from './wounds';

/** Past this many ways for the damage dice to fall, only the chance to hit is worked out. */
const MAX_FALLS = 300;

/** The chance of being alive at each total of damage, by whether this attack has taken a limb. */
interface Survivors {
  whole: number[];
  maimed: number[];
}

/** What hits do, however likely they are. */
interface Effect {
  /** The chance that the armour stops one. */
  stopped: number;
  staysUp(hits: number): number;
}

const lastEffect = rememberingLast<Effect>();

export interface Stakes {
  power: Power;
  blow: Blow;
  victim: Victim | undefined;
}

/** A monoblade's natural 10s are worked out apart from its other rolls, and the two are added. */
export function attackOdds(attempt: ToHit, harm: Stakes, table: Table): Chance[] {
  if (!isMono(harm.power) || attempt.mode === 'shells') {
    return oddsOf(hitCountsOf(attempt), harm, table);
  }
  const hitsIf = (wanted: boolean): Spread<number> =>
    spread((roll) => {
      const { hits, isCritical = false } = rollAttack(roll, attempt);
      return isCritical === wanted ? hits : 0;
    });
  const power = onNaturalTen(harm.power);
  const blow = blowOf(power, harm.blow.at, harm.blow.isPointBlank);
  const doubled = oddsOf(hitsIf(true), { ...harm, power, blow }, table);
  return oddsOf(hitsIf(false), harm, table).flatMap(({ label, chance }) => {
    const other = doubled.find((own) => own.label === label);
    return other ? [{ label, chance: chance + other.chance }] : [];
  });
}

/** Shells have too many branches to walk together, so each is walked alone. */
function hitCountsOf(attempt: ToHit): Spread<number> {
  if (attempt.mode !== 'shells') return spread((roll) => rollAttack(roll, attempt).hits);
  const facesOf = remembering((shell: number) =>
    spread((roll) => {
      const { fumbled, hits } = rollAttack(roll, oneShell(attempt, shell));
      return fumbled ? 'fumble' : hits;
    }),
  );
  const ended: Spread<number> = new Map();
  let firing: Spread<number> = new Map([[0, 1]]);
  for (const shell of range(1, attempt.rounds)) {
    const next: Spread<number> = new Map();
    for (const [hits, sofar] of firing) {
      for (const [face, chance] of facesOf(Math.min(shell, 2))) {
        if (face === 'fumble') addChance(ended, hits, sofar * chance);
        else addChance(next, hits + face, sofar * chance);
      }
    }
    firing = next;
  }
  for (const [hits, chance] of firing) addChance(ended, hits, chance);
  return ended;
}

/**
 * Exact odds with no Luck spent, from the chance of each number of hits. One hit is walked, and
 * then repeated. That needs hits to be independent, which armour that wears is not.
 */
export function oddsOf(hitCounts: Spread<number>, harm: Stakes, table: Table): Chance[] {
  const toHit = { label: 'To hit', chance: overall(hitCounts, (hits) => Number(hits > 0)) };
  const { power, blow, victim } = harm;
  const wears = isStaged(table) && Math.max(...hitCounts.keys()) > 1;
  if (!victim || wears || fallsOf(power) > MAX_FALLS) return [toHit];

  const { stopped, staysUp } = lastEffect([power, blow, victim], () => effectOf(blow, victim));
  return [
    toHit,
    { label: 'To wound', chance: overall(hitCounts, (hits) => 1 - stopped ** hits) },
    { label: 'To drop', chance: overall(hitCounts, (hits) => 1 - staysUp(hits)) },
  ];
}

function effectOf(blow: Blow, victim: Victim): Effect {
  const oneHit: [Hit, number][] = [];
  walk(
    (roll) => rollHit(roll, blow, victim),
    (hit, chance) => oneHit.push([hit, chance]),
  );
  const stopped = damageOf(oneHit, (hit) => hit.damage.value === 0).get(0) ?? 0;
  return { stopped, staysUp: chanceToStayUp(oneHit, victim) };
}

function chanceToStayUp(oneHit: [Hit, number][], victim: Victim): (hits: number) => number {
  const clean = [...damageOf(oneHit, (hit) => !hit.kills && !hit.severs)];
  const severing = [...damageOf(oneHit, (hit) => hit.severs !== undefined)];
  const before = victim.wounds.damage;
  const totals = range(0, BOXES);

  const survivorsOf = remembering((hits: number): Survivors => {
    const whole = totals.map((total) => Number(hits === 0 && total === before));
    const maimed = totals.map(() => 0);
    if (hits === 0) return { whole, maimed };
    const earlier = survivorsOf(hits - 1);
    addHit(earlier.whole, clean, whole);
    addHit(earlier.whole, severing, maimed);
    addHit(earlier.maimed, [...clean, ...severing], maimed);
    return { whole, maimed };
  });

  const saving = (lostLimb: boolean): ((chances: number[]) => number) => {
    const inState = remembering((state: number) => chanceToSave(victim, state, lostLimb));
    const at = (total: number): number => (total === before ? 1 : inState(stateAt(total)));
    return (chances) => chances.reduce((up, chance, total) => up + chance * at(total), 0);
  };
  const [ifWhole, ifMaimed] = [saving(false), saving(true)];
  return (hits) => ifWhole(survivorsOf(hits).whole) + ifMaimed(survivorsOf(hits).maimed);
}

/** Those whom the hit takes past the last box are dead, and are left out. */
function addHit(before: number[], hit: [damage: number, chance: number][], after: number[]): void {
  for (const [damage, chance] of hit) {
    for (let total = damage; total <= BOXES; total++) {
      after[total] = (after[total] ?? 0) + chance * (before[total - damage] ?? 0);
    }
  }
}

function chanceToSave(victim: Victim, state: number, lostLimb: boolean): number {
  const wounds = { ...victim.wounds, damage: (state + 1) * BOXES_PER_STATE };
  const due = savesAfterWound(wounds, lostLimb);
  return chanceOf((roll) => !isDown(rollSaves(roll, due, { ...victim, wounds }).wounds));
}

/** The damage of those hits that count. Its chances fall short of 1 by those that do not. */
function damageOf(oneHit: [Hit, number][], counts: (hit: Hit) => boolean): Spread<number> {
  const chances: Spread<number> = new Map();
  for (const [hit, chance] of oneHit) {
    const damage = Math.min(BOXES + 1, hit.damage.value);
    if (counts(hit)) chances.set(damage, (chances.get(damage) ?? 0) + chance);
  }
  return chances;
}

function fallsOf({ damage }: Power): number {
  return damage.dice.reduce((falls, { count, sides }) => falls * (count * (sides - 1) + 1), 1);
}
