import { readied, turnPassed, withEffect } from '../rules/common/effects';
import type { Outcome } from '../rules/contracts/action';
import { type Fighter, withPlace } from '../rules/contracts/fighter';
import type { Fight, Queue, Scene } from '../rules/contracts/scene';
import type { Place } from '../rules/contracts/state';
import type { Die } from '../rules/core/dice';
import { Form } from '../rules/core/form';
import { rollOn, rollThrough } from '../rules/core/replay';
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
  const seats = encounter.seats.map((seat) => ({
    ...seat,
    due: owing.includes(seat.id),
    wasHidden: seat.hidden,
  }));
  return {
    encounter: { ...encounter, stage: 'fighting', turnId, seats, opening: encounter.map?.tokens },
    fighters: fight.fighters.map((one) => readied(one).reduce(withEffect, afterFight(one))),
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
  const note = ({ name }: Fighter, outcome: Outcome): void => {
    fight = withFighters(fight, outcome.changed);
    lines.push(`${name}: ${outcome.summary}`);
    for (const working of outcome.workings ?? []) {
      workings.push({ ...working, label: `${name}: ${working.label}` });
    }
  };

  for (const actor of fight.fighters.filter(isOurs)) {
    const scene = { ...fight, actor };
    const upkeep = owesUpkeep(encounter, scene) ? fight.damage.upkeep(scene) : undefined;
    if (upkeep) note(actor, rollThrough(upkeep.plan(new Form()).resolve, die));
  }
  const { unrolled } = fight.order.queue(fight);
  const rollInitiative = sharedByGroups(encounter, die);
  for (const actor of fight.fighters.filter(isOurs)) {
    const isUp = canAct(fight.damage.status(actor, fight.table));
    if (isUp && unrolled.includes(actor.id)) note(actor, rollInitiative({ ...fight, actor }));
  }

  const paid = fight.fighters.filter(isOurs).map(({ id }) => id);
  const seats = encounter.seats.map((seat) =>
    paid.includes(seat.id) ? { ...seat, due: false } : seat,
  );
  return { encounter: { ...encounter, seats }, fighters: fight.fighters, lines, workings };
}

/** The first of a group rolls. The rest take that total, or where there is none to call, that die. */
function sharedByGroups(encounter: Encounter, die: Die): (scene: Scene) => Outcome {
  const rolled = new Map<string, { face: number; total: number }>();
  return (scene) => {
    const action = scene.order.initiative(scene);
    const group = seatOf(encounter, scene.actor.id)?.group ?? scene.actor.id;
    const first = rolled.get(group);
    if (first) {
      const plan = action.plan(new Form({ entry: 'total' }));
      return plan.resolve(({ kind }) => (kind === 'dice' ? first.face : first.total));
    }
    const { resolve } = action.plan(new Form());
    const [face = 0] = rollOn(resolve, [], die);
    const outcome = resolve(() => face);
    rolled.set(group, { face, total: outcome.workings?.[0]?.value ?? 0 });
    return outcome;
  };
}

/** Who still owes a save or an initiative roll this turn. */
export function stillToRoll(encounter: Encounter, fight: Fight, queue: Queue): Fighter[] {
  return fight.fighters.filter(
    (actor) => queue.unrolled.includes(actor.id) || owesUpkeep(encounter, { ...fight, actor }),
  );
}

/** What it cost to go from one place in the turn to the other, where the order counts points. */
export function costOf({ order: { purse } }: Fight, from: Place, to: Place): number {
  return purse ? purse.spentIn(to) - purse.spentIn(from) : 0;
}

export function charged({ order: { purse } }: Fight, fighter: Fighter, points: number): Fighter {
  return purse && points !== 0 ? purse.charged(fighter, points) : fighter;
}
