import type { Action } from '../rules/action';
import { afterFight } from '../rules/condition';
import type { Die } from '../rules/core/dice';
import { Form } from '../rules/core/form';
import { rollThrough } from '../rules/core/replay';
import { canAct } from '../rules/core/shapes';
import type { Working } from '../rules/core/workings';
import { type Fighter, withCondition } from '../rules/fighter';
import type { Fight, Queue, Scene } from '../rules/scene';
import { type Encounter, seatOf } from './encounter';
import { withFighters } from './outcome';

export interface Step {
  encounter: Encounter;
  fighters: Fighter[];
}

/** A fighter with no place in any turn, as before a fight and after it. */
export function atRest(fighter: Fighter): Fighter {
  return withCondition(fighter, afterFight(fighter.condition));
}

export function startFight(encounter: Encounter, fight: Fight): Step {
  const owing = owingUpkeep(fight);
  const seats = encounter.seats.map((seat) => ({ ...seat, due: owing.includes(seat.id) }));
  return {
    encounter: { ...encounter, stage: 'fighting', seats },
    fighters: fight.fighters.map(atRest),
  };
}

export function nextTurn(encounter: Encounter, fight: Fight): Step {
  const { turn } = encounter.clock;
  const fighters = fight.fighters.map((actor) => fight.order.newTurn({ ...fight, actor }));
  const endsRound = turn % fight.order.turnsPerRound === 0;
  const owing = owingUpkeep({ ...fight, fighters });
  const seats = encounter.seats.map(({ id, hidden, due }) => ({
    id,
    hidden,
    due: (endsRound || due) && owing.includes(id),
  }));
  return { encounter: { ...encounter, clock: { turn: turn + 1 }, seats }, fighters };
}

function owingUpkeep(fight: Fight): string[] {
  const owing = fight.fighters.filter((actor) => fight.damage.upkeep({ ...fight, actor }));
  return owing.map(({ id }) => id);
}

export function owesUpkeep(encounter: Encounter, scene: Scene): boolean {
  return (
    seatOf(encounter, scene.actor.id)?.due === true && scene.damage.upkeep(scene) !== undefined
  );
}

export interface Rolls extends Step {
  lines: string[];
  workings: Working[];
}

/** Rolls the saves that are due and then initiative, for everyone whom `isOurs` picks. */
export function rollForTurn(
  encounter: Encounter,
  start: Fight,
  isOurs: (fighter: Fighter) => boolean,
  die: Die,
): Rolls {
  let fight = start;
  const lines: string[] = [];
  const workings: Working[] = [];
  const rollOut = ({ name }: Fighter, action: Action | undefined): void => {
    if (!action) return;
    const outcome = rollThrough(action.plan(new Form()).resolve, die);
    fight = withFighters(fight, outcome.changed);
    lines.push(`${name}: ${outcome.summary}`);
    for (const working of outcome.workings ?? []) {
      workings.push({ ...working, label: `${name}: ${working.label}` });
    }
  };

  for (const actor of fight.fighters.filter(isOurs)) {
    const scene = { ...fight, actor };
    if (owesUpkeep(encounter, scene)) rollOut(actor, fight.damage.upkeep(scene));
  }
  const { unrolled } = fight.order.queue(fight);
  for (const actor of fight.fighters.filter(isOurs)) {
    const isUp = canAct(fight.damage.status(actor, fight.table));
    if (isUp && unrolled.includes(actor.id))
      rollOut(actor, fight.order.initiative({ ...fight, actor }));
  }

  const paid = fight.fighters.filter(isOurs).map(({ id }) => id);
  const seats = encounter.seats.map((seat) =>
    paid.includes(seat.id) ? { ...seat, due: false } : seat,
  );
  return { encounter: { ...encounter, seats }, fighters: fight.fighters, lines, workings };
}

/** Who still owes a save or an initiative roll this turn. */
export function stillToRoll(encounter: Encounter, fight: Fight, queue: Queue): Fighter[] {
  return fight.fighters.filter(
    (actor) => queue.unrolled.includes(actor.id) || owesUpkeep(encounter, { ...fight, actor }),
  );
}
