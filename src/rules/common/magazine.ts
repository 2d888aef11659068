import type { Action } from '../contracts/action';
import { type Fighter, type Sheet, withCondition } from '../contracts/fighter';
import type { Scene, WeaponInHand } from '../contracts/scene';

interface Loaded {
  id: string;
  /** 0 where rounds are not counted. */
  magazine: number;
  /** Its usual ammunition. */
  load?: string | undefined;
}

export function roundsLeft(fighter: Fighter, weapon: Loaded): number {
  if (weapon.magazine === 0) return Infinity;
  return Math.max(0, weapon.magazine - (fighter.condition.roundsFired[weapon.id] ?? 0));
}

function withRoundsLeft<F extends Fighter>(fighter: F, weapon: Loaded, left: number): F {
  if (weapon.magazine === 0) return fighter;
  const roundsFired = { ...fighter.condition.roundsFired, [weapon.id]: weapon.magazine - left };
  return withCondition(fighter, { roundsFired });
}

export function fire<F extends Fighter>(fighter: F, weapon: Loaded, rounds: number): F {
  return withRoundsLeft(fighter, weapon, Math.max(0, roundsLeft(fighter, weapon) - rounds));
}

export function reloaded<F extends Fighter>(fighter: F, weapon: Loaded): F {
  return withRoundsLeft(fighter, weapon, weapon.magazine);
}

/**
 * The fighter with an edited sheet. A magazine of another size holds the same rounds, as far as they
 * fit. Typing 40 passes through 4, so a full one gets back what it held when the sheet was `opened`;
 * and one that was not counted then comes full.
 */
export function withSheet(fighter: Fighter, sheet: Sheet, opened: Fighter): Fighter {
  let edited = { ...fighter, sheet };
  const weapons: Loaded[] = sheet.weapons;
  for (const weapon of weapons) {
    const old = weaponOf(fighter, weapon.id);
    if (old && old.load !== weapon.load) edited = withUsualLoad(edited, weapon);
    if (!old || old.magazine === weapon.magazine) continue;
    const left = roundsLeft(fighter, old);
    const atFirst = weaponOf(opened, weapon.id);
    const held = atFirst ? roundsLeft(opened, atFirst) : Infinity;
    const kept = left < old.magazine ? left : Math.max(old.magazine, held);
    edited = withRoundsLeft(edited, weapon, Math.min(kept, weapon.magazine));
  }
  return edited;
}

/** A load that is set on the sheet is in the gun at once, whatever was reloaded last. */
function withUsualLoad(fighter: Fighter, { id }: Loaded): Fighter {
  const { spares } = fighter.condition;
  if (!spares?.[id]) return fighter;
  const { loaded: _swapped, ...used } = spares[id];
  return withCondition(fighter, { spares: { ...spares, [id]: used } });
}

function weaponOf(fighter: Fighter, id: string): Loaded | undefined {
  return fighter.sheet.weapons.find((weapon) => weapon.id === id);
}

/** The reload that it would take to fire this many rounds. */
export function reloadNeeded(scene: Scene, weapon: Loaded, rounds: number): Action | undefined {
  if (roundsLeft(scene.actor, weapon) >= rounds) return undefined;
  return scene.damage.weapons(scene).find(({ id }) => id === weapon.id)?.reload;
}

export function roundsIn(fighter: Fighter, weapon: Loaded): WeaponInHand['rounds'] {
  if (weapon.magazine === 0) return undefined;
  return { left: roundsLeft(fighter, weapon), of: weapon.magazine };
}
