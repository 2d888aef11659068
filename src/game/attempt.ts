// An action as it was tapped, and what it was planned against. If that no longer holds, it is
// refused: nothing falls back to a default.

import type { Action } from '../rules/contracts/action';
import type { Scene } from '../rules/contracts/scene';
import type { Place } from '../rules/contracts/state';
import { Form, type Picked, type Values } from '../rules/core/form';
import { isSame } from '../rules/core/stored';

export interface Expectations {
  /** By field: the target, the weapon and every other choice, whether tapped or not. */
  picked: Record<string, Picked>;
  /** Only for an action that is part of a turn. */
  go?: { fightId: string | undefined; turn: number | undefined; isNow: boolean; place: Place };
}

/** What was tapped: an action, its settings and its dice. */
export interface Attempt {
  actorId: string;
  actionId: string;
  values: Values;
  answers: number[];
  expects: Expectations;
  /** The shot that it finishes, which has been waiting for this fighter. */
  incomingId?: string | undefined;
  /** Unique to one opening of the action's screen, from which a second try is the same deed. */
  opening?: string;
}

/** An action as it is planned in this scene. */
export function attemptOf(
  scene: Scene,
  action: Action,
  values: Values = {},
  answers: number[] = [],
): Attempt {
  const form = new Form(values);
  action.plan(form);
  const expects = expectationsOf(scene, action, form);
  return { actorId: scene.actor.id, actionId: action.id, values, answers, expects };
}

/** `form` has been through the action's plan. */
export function expectationsOf(scene: Scene, action: Action, form: Form): Expectations {
  const { picked } = form;
  if (action.needs !== 'consciousness') return { picked };
  const { actor, clock, order } = scene;
  const isNow = clock !== undefined && order.queue(scene).now.includes(actor.id);
  return { picked, go: { fightId: scene.id, turn: clock?.turn, isNow, place: actor.place } };
}

/** What has changed, in words. Undefined where the plan still holds. */
export function changeSince(planned: Expectations, now: Expectations): string | undefined {
  for (const [field, { label, choices }] of Object.entries(planned.picked)) {
    const ids = now.picked[field]?.choices.map(({ id }) => id) ?? [];
    const lost = choices.find(({ id }) => !ids.includes(id));
    if (lost) return `This was planned with “${label}: ${lost.label}”, which no longer holds.`;
  }
  // One who made ready while they waited need not start again when their go comes.
  const awaited = planned.go && now.go?.isNow ? { ...planned.go, isNow: true } : planned.go;
  return isSame(awaited, now.go) ? undefined : 'The turn has moved on since this was planned.';
}
