import { chanceOf, overall, remembering, type Spread, walk } from '../../core/odds';
import type { Chance } from '../../core/shapes';
import type { Table } from '../../table';
import type { Blow, Load } from './blow';
import { type Hit, rollHit, type Victim } from './damage';
import { isStaged } from './options';
import { rollSaves, savesAfterWound } from './saves';
import { BOXES, BOXES_PER_STATE, isDown, stateAt } from './track';

/** Past this many ways for the damage dice to fall, only the chance to hit is worked out. */
const MAX_FALLS = 300;

/** The chance to stay up. */
type Outlook = (hitsLeft: number) => (damage: number) => number;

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

/** What is still to come depends only on the hits left, the damage so far and any limb lost. */
function chanceToStayUp(oneHit: [Hit, number][], victim: Victim): (hits: number) => number {
  const clean = damageOf(oneHit, (hit) => !hit.kills && !hit.severs);
  const severing = damageOf(oneHit, (hit) => hit.severs !== undefined);
  const before = victim.wounds.damage;

  const outlook = (lostLimb: boolean): Outlook => {
    const saving = remembering((state: number) => chanceToSave(victim, state, lostLimb));
    return remembering((hitsLeft: number) =>
      remembering((damage: number): number => {
        if (damage > BOXES) return 0;
        if (hitsLeft === 0) return damage === before ? 1 : saving(stateAt(damage));
        const ifClean = (lostLimb ? maimed : whole)(hitsLeft - 1);
        const ifSevering = maimed(hitsLeft - 1);
        return (
          overall(clean, (more) => ifClean(damage + more)) +
          overall(severing, (more) => ifSevering(damage + more))
        );
      }),
    );
  };
  const whole = outlook(false);
  const maimed = outlook(true);
  return (hits) => whole(hits)(before);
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

function fallsOf({ damage }: Load): number {
  return damage.dice.reduce((falls, { count, sides }) => falls * (count * (sides - 1) + 1), 1);
}
