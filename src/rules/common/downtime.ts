// What both families do between fights: days pass, guns are loaded, and a new night begins.

import { type Action, instant } from '../contracts/action';
import type { Effect } from '../contracts/effect';
import { type Fighter, withCondition } from '../contracts/fighter';
import type { Panel, Scene } from '../contracts/scene';
import type { Form } from '../core/form';
import { counted } from '../core/numbers';
import type { Figure } from '../core/shapes';
import { isSame } from '../core/stored';
import { withoutEffects } from './effects';
import { luckLeft } from './luck';

const MAX_DAYS = 999;

/** Any fight is over and daily uses are back. Only the effects that have no end are left. */
export function nextDay<F extends Fighter>(fighter: F): F {
  const isOver = ({ outlastsFight, ends, against }: Effect): boolean =>
    !outlastsFight || ends !== undefined || against !== undefined;
  const rested = { ...withoutEffects(fighter, isOver), place: {} };
  const { uses, ...condition } = rested.condition;
  return uses ? { ...rested, condition } : rested;
}

/** It opens on the days that it takes to be well, and offers no more. */
export function chooseDays(form: Form, untilWell: number): number {
  const max = Math.min(Math.max(1, untilWell), MAX_DAYS);
  return form.number({ id: 'days', label: 'Days', min: 1, max, initial: max });
}

export function wellIn(days: number): Figure {
  return { label: 'Well in', text: counted(days, 'day') };
}

/** One tap that puts something right, or says that there is no need. */
export function renewal(
  actor: Fighter,
  renewed: Fighter,
  words: { id: string; label: string; note: string; done: string; needless: string },
): Action {
  const { id, label, note, done, needless } = words;
  const action = instant(id, label, () => ({ summary: done, changed: [renewed] }));
  const isNeedless = isSame([actor.condition, actor.place], [renewed.condition, renewed.place]);
  return isNeedless ? { ...action, note: 'no need', refusal: needless } : { ...action, note };
}

/** `stocked` is the actor with all their ammunition back. */
export function readinessPanel(scene: Scene, stocked: Fighter, ...repairs: Action[]): Panel {
  const { actor, damage, table } = scene;
  const restock = renewal(actor, stocked, {
    id: 'restock',
    label: 'Restock',
    note: 'all ammunition',
    done: 'Restocked',
    needless: 'Nothing has been used up.',
  });
  const newNight = renewal(actor, withCondition(nextDay(actor), { luckSpent: 0 }), {
    id: 'new-night',
    label: 'New night',
    note: 'Luck, daily uses',
    done: 'A new night: Luck and daily uses are back',
    needless: 'Luck is full, and nothing else needs a new night.',
  });
  return {
    title: 'Ready for more',
    note: `Luck ${luckLeft(scene, actor)} of ${damage.luck(actor, table)}`,
    actions: [...repairs, restock, newNight],
  };
}
