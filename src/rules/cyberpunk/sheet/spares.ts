// Spare magazines. The sheet lists a full stock, and the condition counts what has come and gone.
import { reloaded, roundsLeft } from '../../common/magazine';
import { withCondition } from '../../contracts/fighter';
import { counted } from '../../core/numbers';
import type { CyberpunkFighter } from '../scene';
import { LOADS } from './loads';
import type { Spare, Weapon } from './sheet';

/** A gun with none listed reloads freely. */
export function countsSpares({ magazine, spares = [] }: Weapon): boolean {
  return magazine > 0 && spares.length > 0;
}

export function loadedId({ condition }: CyberpunkFighter, weapon: Weapon): string {
  const swapped = countsSpares(weapon) ? condition.spares?.[weapon.id]?.loaded : undefined;
  return swapped ?? weapon.load ?? LOADS.standard.id;
}

/** The weapon with the load that is in it now, which may not be its usual one. */
export function asLoaded(fighter: CyberpunkFighter, weapon: Weapon): Weapon {
  return countsSpares(weapon) ? { ...weapon, load: loadedId(fighter, weapon) } : weapon;
}

/** The ids of its usual load and of all its spares. */
export function loadsCarried({ load = LOADS.standard.id, spares = [] }: Weapon): string[] {
  return [...new Set([load, ...spares.map((spare) => spare.load)])];
}

/** Each load of which a magazine is left. */
export function sparesLeft({ condition }: CyberpunkFighter, weapon: Weapon): Spare[] {
  if (!countsSpares(weapon)) return [];
  const { taken = {}, returned = {} } = condition.spares?.[weapon.id] ?? {};
  const counts = new Map<string, number>();
  const stock = (weapon.spares ?? []).map(({ load, count }) => [load, count] as const);
  for (const [load, count] of [...stock, ...Object.entries(returned)]) {
    counts.set(load, (counts.get(load) ?? 0) + count);
  }
  return [...counts]
    .map(([load, count]) => ({ load, count: count - (taken[load] ?? 0) }))
    .filter(({ count }) => count > 0);
}

export function sparesWords(fighter: CyberpunkFighter, weapon: Weapon): string | undefined {
  const left = sparesLeft(fighter, weapon).reduce((total, { count }) => total + count, 0);
  return countsSpares(weapon) ? counted(left, 'spare') : undefined;
}

/** A full magazine that comes out is a spare again. One that was fired from is spent. */
export function withSpareIn(
  fighter: CyberpunkFighter,
  weapon: Weapon,
  load: string,
): CyberpunkFighter {
  const { spares } = fighter.condition;
  const { taken = {}, returned = {} } = spares?.[weapon.id] ?? {};
  const isFull = roundsLeft(fighter, weapon) === weapon.magazine;
  const own = {
    loaded: load,
    taken: oneMore(taken, load),
    returned: isFull ? oneMore(returned, loadedId(fighter, weapon)) : returned,
  };
  return reloaded(withCondition(fighter, { spares: { ...spares, [weapon.id]: own } }), weapon);
}

/** Every gun full of its usual load, with all its spares. */
export function restocked(fighter: CyberpunkFighter): CyberpunkFighter {
  const { spares: _spent, ...condition } = fighter.condition;
  return { ...fighter, condition: { ...condition, roundsFired: {} } };
}

function oneMore(counts: Record<string, number>, load: string): Record<string, number> {
  return { ...counts, [load]: (counts[load] ?? 0) + 1 };
}
