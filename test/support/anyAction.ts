import { ACTIONS, otherActions } from '../../src/rules/common/dashboard';
import { limitsOf, throwDice } from '../../src/rules/core/dice';
import { Form } from '../../src/rules/core/form';

const pick = (items, die) => items[die(items.length) - 1];

/** Any action that is open to a fighter, with any settings and any answers. */
export function anyAttempt(scene, die) {
  const open = actionsOf(scene).filter(({ refusal }) => !refusal);
  const fighting = open.filter(({ id }) => ['attack', 'hit', 'next', 'initiative'].includes(id));
  const action = pick(die(2) === 1 ? fighting : open, die);
  const values = anyValues(action, die);
  const plan = action.plan(new Form(values));
  if (plan.refusal) return undefined;

  const answers = [];
  const outcome = plan.resolve((request) => {
    const answer =
      request.kind === 'dice'
        ? throwDice(request, die)
        : (pick(request.keys, die) ?? limitsOf(request).min);
    answers.push(answer);
    return answer;
  });
  return { actorId: scene.actor.id, actionId: action.id, values, answers, plan, outcome };
}

/** Two passes, since one setting can open others. */
export function anyValues(action, die) {
  const values = {};
  for (const _pass of [1, 2]) {
    const form = new Form(values);
    action.plan(form);
    for (const field of form.fields) {
      if (!(field.id in values) && die(3) === 1) values[field.id] = anyValue(field, die);
    }
  }
  return values;
}

function anyValue(field, die) {
  if (field.kind === 'choice') return pick(field.choices, die).id;
  if (field.kind === 'toggles') return field.choices.filter(() => die(8) === 1).map(({ id }) => id);
  if (field.kind === 'text') return pick(['', '2d6', '<b>&'], die);
  const lowest = Math.max(field.min, -5);
  return lowest + die(Math.min(field.max, lowest + 25) - lowest + 1) - 1;
}

/** Each as a tap would find it. The turn's card repeats some whose ids the contracts fix. */
export function actionsOf(scene) {
  const fixed = Object.values(ACTIONS).flatMap((make) => make(scene) ?? []);
  return [...fixed, ...[...otherActions(scene)].filter(({ id }) => !Object.hasOwn(ACTIONS, id))];
}
