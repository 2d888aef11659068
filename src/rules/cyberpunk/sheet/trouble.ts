// A weapon that is out of use: jammed, dropped, stuck or broken. Each is an effect on its wielder.

import {
  effectOn,
  timeLeft,
  withEffect,
  withoutEffects,
  withTimedEffect,
} from '../../common/effects';
import { type Action, instant } from '../../contracts/action';
import type { Effect } from '../../contracts/effect';
import { d6, rollsOf } from '../../core/dice';
import { counted } from '../../core/numbers';
import { MAX_NAME } from '../../core/stored';
import { type CyberpunkFighter, type CyberpunkScene, paying } from '../scene';
import type { Weapon } from './sheet';

type Trouble = 'jammed' | 'dropped' | 'stuck' | 'broken';

const TROUBLES: Trouble[] = ['broken', 'jammed', 'dropped', 'stuck'];
const REMEDIES = { broken: replace, jammed: clearJam, dropped: pickUp, stuck: pickUp };

function effectFor(trouble: Trouble, { id, name }: Weapon): Effect {
  const words = `${(name || 'Weapon').slice(0, MAX_NAME - 10)} ${trouble}`;
  return { id: `${trouble}-${id}`, name: words, bonuses: [] };
}

export function jammed(fighter: CyberpunkFighter, weapon: Weapon): CyberpunkFighter {
  return withEffect(fighter, { ...effectFor('jammed', weapon), outlastsFight: true });
}

export function broken(fighter: CyberpunkFighter, weapon: Weapon): CyberpunkFighter {
  return withEffect(fighter, { ...effectFor('broken', weapon), outlastsFight: true });
}

export function withWeaponsMended(fighter: CyberpunkFighter): CyberpunkFighter {
  const faults = fighter.sheet.weapons.flatMap((weapon) =>
    [effectFor('jammed', weapon), effectFor('broken', weapon)].map(({ id }) => id),
  );
  return withoutEffects(fighter, ({ id }) => faults.includes(id));
}

/** Fists, feet and what is built in cannot be let go of. Nor can what is already on the ground. */
export function canDrop(fighter: CyberpunkFighter, weapon: Weapon): boolean {
  const { weapons, cyberware = [] } = fighter.sheet;
  const isIt = ({ id }: { id: string }): boolean => id === weapon.id;
  const isCarried = weapons.some(isIt) && !cyberware.some(isIt);
  return isCarried && !effectOn(fighter, effectFor('dropped', weapon).id);
}

export function dropped(fighter: CyberpunkFighter, weapon: Weapon): CyberpunkFighter {
  return withEffect(fighter, { ...effectFor('dropped', weapon), isShown: true });
}

/** For the rest of this turn, and the next. */
export function stuck(scene: CyberpunkScene, weapon: Weapon): CyberpunkFighter {
  return withTimedEffect(scene, scene.actor, effectFor('stuck', weapon), { turns: 2 });
}

export interface Fault {
  refusal: string;
  /** Undefined where only time will mend it. */
  remedy: Action | undefined;
}

export function faultOf(scene: CyberpunkScene, weapon: Weapon): Fault | undefined {
  for (const trouble of TROUBLES) {
    const effect = effectOn(scene.actor, `${trouble}-${weapon.id}`);
    if (!effect) continue;
    const words = `${weapon.name || 'The weapon'} is ${trouble}`;
    const wait = timeLeft(scene, scene.actor, effect);
    if (wait) return { refusal: `${words}: ${wait}.`, remedy: undefined };
    return { refusal: `${words}.`, remedy: REMEDIES[trouble](scene, weapon, effect) };
  }
  return undefined;
}

function clearJam(scene: CyberpunkScene, weapon: Weapon): Action {
  const price = scene.order.price(scene, { kind: 'other' });
  return {
    id: `clear-${weapon.id}`,
    label: 'Clear jam',
    note: '1d6 turns',
    refusal: price.refusal,
    plan: () => ({
      resolve(roll) {
        const turns = rollsOf(scene.actor, roll)(d6('Turns to clear it'));
        const actor = paying(price, scene.actor);
        return {
          summary: `Clearing ${weapon.name}: ${counted(turns, 'turn')}`,
          changed: [withTimedEffect(scene, actor, effectFor('jammed', weapon), { turns })],
          clock: price.clock,
        };
      },
    }),
  };
}

function pickUp(scene: CyberpunkScene, weapon: Weapon, effect: Effect): Action {
  const price = scene.order.price(scene, { kind: 'other' });
  const action = instant(`pick-up-${weapon.id}`, 'Pick up', () => ({
    summary: `Picked up ${weapon.name}`,
    changed: [withoutEffects(paying(price, scene.actor), ({ id }) => id === effect.id)],
    clock: price.clock,
  }));
  return { ...action, note: price.note, refusal: price.refusal };
}

/** Whether there is another to be had is the referee's call. */
function replace({ actor }: CyberpunkScene, weapon: Weapon, effect: Effect): Action {
  const action = instant(`replace-${weapon.id}`, 'Replace', () => ({
    summary: `Replaced ${weapon.name}`,
    changed: [withoutEffects(actor, ({ id }) => id === effect.id)],
  }));
  return { ...action, note: 'broken', isAnyTime: true };
}
