// What a tap on an action does. It plans the action, so it loads with the rest of the rules.
import { attemptOf } from '../../game/attempt';
import { situationOf } from '../../game/scenes';
import { findAction } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import { Form, type Values } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { refuse } from '../app/notices';
import { shown } from '../app/phone';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';

/** Does an action at once if it asks for nothing, and otherwise opens it. */
export function take(actorId: string, action: Action, values?: Values, onDone?: () => void): void {
  if (action.refusal) refuse(action.refusal);
  else if (asksNothing(action)) act(actorId, action.id, {}, onDone);
  else go(actionPath(actorId, action.id, values));
}

/** Does an action that needs no dice, as it stands on screen. */
export function act(actorId: string, actionId: string, values: Values, onDone?: () => void): void {
  const scene = situationOf(shown.value, actorId)?.scene;
  const action = scene && findAction(scene, actionId);
  if (scene && action) run({ type: 'perform', ...attemptOf(scene, action, values) }, onDone);
  else refuse('That can no longer be done.');
}

function asksNothing(action: Action): boolean {
  const form = new Form();
  const plan = action.plan(form);
  if (plan.refusal || form.fields.length > 0) return false;
  return replay(plan.resolve, []).state === 'done';
}
