import { turnPassed } from '../rules/common/effects';
import type { Action } from '../rules/contracts/action';
import { type Fighter, withPlace } from '../rules/contracts/fighter';
import type { Fight, Queue, Scene } from '../rules/contracts/scene';
import type { Die } from '../rules/core/dice';
import { Form } from '../rules/core/form';
import { rollThrough } from '../rules/core/replay';
import { canAct } from '../rules/core/shapes';
import type { Working } from '../rules/core/workings';
import { afterFight } from '../rules/registry';
import { type Encounter, seatOf } from './encounter';
import { withFighters } from './outcome';

/** An encounter, and its fighters as they then are. */
export interface FightState {
  encounter: Encounter;
  fighters: Fighter[];
}

/** The actor before the next turn's initiative. */
export function inNewTurn(scene: Scene): Fighter {
  return withPlace(scene.order.newTurn(scene), { defending: false });
}

export function startFight(encounter: Encounter, fight: Fight, turnId: string): FightState {
  const owing = owingUpkeep(fight);
  const seats = encounter.seats.map((seat) => ({ ...seat, due: owing.includes(seat.id) }));
  return {
    encounter: { ...encounter, stage: 'fighting', turnId, seats },
    fighters: fight.fighters.map(afterFight),
  };
}

export function nextTurn(encounter: Encounter, fight: Fight, turnId: string): FightState {
  const { turn } = encounter.clock;
  const fighters = fight.fighters.map((actor) => turnPassed(inNewTurn({ ...fight, actor })));
  const endsRound = turn % fight.order.turnsPerRound === 0;
  const owing = owingUpkeep({ ...fight, fighters });
  const seats = encounter.seats.map(({ stood: _stood, ...seat }) => ({
    ...seat,
    due: (endsRound || seat.due) && owing.includes(seat.id),
  }));
  const clock = { turn: turn + 1 };
  return { encounter: { ...encounter, clock, turnId, isUnderWay: undefined, seats }, fighters };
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

export interface Rolls extends FightState {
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
