import { chanceOf, overall, remembering, repeated, type Spread, walk } from '../../core/odds';
import type { Chance } from '../../core/shapes';
import type { Table } from '../../table';
import type { Blow, Load } from './blow';
import { type Hit, rollHit, type Victim } from './damage';
import { isStaged } from './options';
import { rollSaves, savesAfterWound } from './saves';
import { BOXES, isDown } from './track';

/** Past this many ways for the damage dice to fall, only the chance to hit is worked out. */
const MAX_FALLS = 300;

export interface Harm {
  load: Load;
  blow: Blow;
  victim: Victim | undefined;
}

/**
 * Exact odds with no Luck spent, from the chance of each number of hits. One hit is walked, and
 * then repeated. That needs hits to be independent, which armour that wears is not.
 */
export function oddsOf(hitCounts: Spread<number>, harm: Harm, table: Table): Chance[] {
  const toHit = { label: 'To hit', chance: overall(hitCounts, (hits) => Number(hits > 0)) };
  const { load, blow, victim } = harm;
  const wears = isStaged(table) && Math.max(...hitCounts.keys()) > 1;
  if (!victim || wears || fallsOf(load) > MAX_FALLS) return [toHit];

  const oneHit: [Hit, number][] = [];
  walk(
    (roll) => rollHit(roll, blow, victim),
    (hit, chance) => oneHit.push([hit, chance]),
  );
  const stopped = damageOf(oneHit, (hit) => hit.damage.value === 0).get(0) ?? 0;
  const staysUp = chanceToStayUp(oneHit, victim);
  return [
    toHit,
    { label: 'To wound', chance: overall(hitCounts, (hits) => 1 - stopped ** hits) },
    { label: 'To drop', chance: overall(hitCounts, (hits) => 1 - staysUp(hits)) },
  ];
}

/** Volleys that take a limb are those that do not kill outright, less those that take nothing. */
function chanceToStayUp(oneHit: [Hit, number][], victim: Victim): (hits: number) => number {
  const survivable = damageOf(oneHit, (hit) => !hit.kills);
  const clean = damageOf(oneHit, (hit) => !hit.kills && !hit.severs);
  const saving = (lostLimb: boolean): ((damage: number) => number) =>
    remembering((damage: number) => {
      if (damage === 0) return 1;
      const wounds = { ...victim.wounds, damage: victim.wounds.damage + damage };
      const due = savesAfterWound(wounds, lostLimb);
      return chanceOf((roll) => !isDown(rollSaves(roll, due, { ...victim, wounds }).wounds));
    });
  const [whole, maimed] = [saving(false), saving(true)];
  return (hits) => {
    const totals = repeated(survivable, hits, BOXES + 1);
    const cleanTotals = repeated(clean, hits, BOXES + 1);
    return overall(totals, maimed) - overall(cleanTotals, maimed) + overall(cleanTotals, whole);
  };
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

function fallsOf({ damage }: Load): number {
  return damage.dice.reduce((falls, { count, sides }) => falls * (count * (sides - 1) + 1), 1);
}
