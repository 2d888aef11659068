import type { Action, Outcome } from '../../rules/action';
import { Form, type Values } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { isSame } from '../../rules/core/schema';
import { findAction } from '../../rules/dashboard';
import type { Scene } from '../../rules/scene';
import type { Done, Stamp } from '../apply';
import type { Draft } from '../draft';
import { changeSince, type Expectations, expectationsOf } from '../expectations';
import { remember } from '../habits';
import { afterAction } from '../outcome';
import { Refusal } from '../refusal';
import { putFighters, putProgress, type Situation, situationOf } from '../scenes';

/** What was tapped: an action, its settings and its dice. */
export interface Attempt {
  actorId: string;
  actionId: string;
  values: Values;
  answers: number[];
  expects: Expectations;
}

const MOVED_ON = 'The fight changed before this was stored, so nothing was done. Look again.';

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

export function perform(draft: Draft, attempt: Attempt & Pick<Stamp, 'time'>): Done {
  const { actorId, actionId, values, answers, expects } = attempt;
  const situation = situationOf(draft.now, actorId);
  const action = situation && findAction(situation.scene, actionId);
  if (!situation || !action) throw new Refusal(MOVED_ON);
  const { scene, encounter, board } = situation;

  const form = new Form(values);
  const plan = action.plan(form);
  const change = changeSince(expects, expectationsOf(scene, action, form));
  const refusal = action.refusal ?? (change ? `${change} Nothing was done.` : plan.refusal);
  if (refusal) throw new Refusal(refusal);
  const progress = replay(plan.resolve, answers);
  if (progress.state !== 'done') throw new Refusal(MOVED_ON);

  const outcome = progress.result;
  putOutcome(draft, situation, actionId, outcome);
  remember(draft, attempt, form.remembered());
  const { summary, details, workings, shot } = outcome;
  return {
    name: summary,
    who: scene.actor.name,
    fighterId: actorId,
    encounterId: encounter?.id,
    details,
    workings,
    shot,
    owners: [board?.id, ...outcome.changed.map(({ id }) => id)],
  };
}

function putOutcome(draft: Draft, situation: Situation, actionId: string, outcome: Outcome): void {
  const { scene, encounter, board } = situation;
  const latest = new Map(outcome.changed.map((fighter) => [fighter.id, fighter]));
  const fighters = [...latest.values()];
  if (encounter) {
    putProgress(draft, { encounter: afterAction(encounter, scene, actionId, outcome), fighters });
    return;
  }

  putFighters(draft, fighters);
  const { id, place } = latest.get(scene.actor.id) ?? scene.actor;
  if (board) {
    // A move is kept until the referee has heard of it.
    const token = outcome.map ? outcome.map.tokens[id] : board.own.token;
    draft.put('boards', { ...board, own: { ...board.own, place, token } });
  } else if (!isSame(place, draft.now.loneSeats.get(id)?.place ?? {})) {
    draft.put('loneSeats', { id, place });
  }
}
