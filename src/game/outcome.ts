import type { Outcome } from '../rules/contracts/action';
import type { Fighter } from '../rules/contracts/fighter';
import type { Fight, Scene } from '../rules/contracts/scene';
import type { Encounter, Seat } from './encounter';

export function withFighters<F extends Fight>(fight: F, changed: Fighter[]): F {
  const latest = new Map(changed.map((fighter) => [fighter.id, fighter]));
  return { ...fight, fighters: fight.fighters.map((fighter) => latest.get(fighter.id) ?? fighter) };
}

/** What one fighter's action does to the encounter itself. */
export function afterAction(
  encounter: Encounter,
  scene: Scene,
  actionId: string,
  outcome: Outcome,
): Encounter {
  const clock = { ...encounter.clock, ...outcome.clock };
  const map = outcome.map ?? encounter.map;
  const after = withFighters({ ...scene, clock, map }, outcome.changed);
  const stood = stillToActAsTheyStood(scene, after, actionId, outcome);
  const seats = encounter.seats.map((seat): Seat => {
    const hasPaid = actionId === 'upkeep' && seat.id === scene.actor.id;
    const wounds = stood.find(({ id }) => id === seat.id)?.stood;
    return { ...seat, due: seat.due && !hasPaid, stood: wounds };
  });
  const fighters = after.fighters.map((fighter) => ({
    ...fighter,
    stood: stood.find(({ id }) => id === fighter.id)?.stood,
  }));
  return withCount({ ...encounter, clock, seats, ...(map && { map }) }, { ...after, fighters });
}

/** Moves the clock on to the count that is about to act, so that nobody can take it back. */
export function withCount(encounter: Encounter, fight: Fight): Encounter {
  const segment = fight.order.count?.(fight);
  if (segment === undefined) return encounter;
  return { ...encounter, clock: { ...encounter.clock, segment } };
}

/** One who is hit while acting simultaneously still gets that action, with the wounds they had. */
function stillToActAsTheyStood(
  before: Scene,
  after: Fight,
  actionId: string,
  { shots = [] }: Outcome,
): Fighter[] {
  const wasHit = (fighter: Fighter, index: number): boolean => {
    // By the time that a shot is finished, the attacker is no longer acting alongside.
    if (shots.some(({ target }) => target?.id === fighter.id)) return true;
    // A fighter's own marks and saves are corrections, and count at once.
    const isOwnDoing = fighter.id === before.actor.id && actionId !== 'hit';
    return !isOwnDoing && before.fighters[index]?.condition.wounds !== fighter.condition.wounds;
  };
  if (!after.fighters.some((fighter, index) => fighter.stood || wasHit(fighter, index))) return [];

  const queue = before.order.queue(before);
  const together = queue.now.length > 1 ? queue.now : [];
  const fighters = after.fighters.map((fighter, index) => {
    if (fighter.stood || !wasHit(fighter, index) || !together.includes(fighter.id)) return fighter;
    return { ...fighter, stood: before.fighters[index]?.condition.wounds };
  });
  const standing = fighters.filter((fighter) => fighter.stood);
  if (standing.length === 0) return [];

  const next = after.order.queue({ ...after, fighters });
  if (next.moment !== queue.moment) return [];
  return standing.filter((fighter) => next.now.includes(fighter.id));
}
