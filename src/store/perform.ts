import { afterAction } from '../encounter/outcome';
import { Form, type Values } from '../rules/core/form';
import { replay } from '../rules/core/replay';
import { findAction } from '../rules/dashboard';
import { keepMove } from './boards';
import type { Gesture } from './commit';
import { Refusal } from './refusal';
import { remember } from './remembered';
import { putFighters, readSituation } from './scenes';

/** What was tapped: an action, its settings and its dice. */
export interface Attempt {
  actorId: string;
  actionId: string;
  values?: Values;
  answers?: number[];
}

const MOVED_ON = 'The fight changed before this was stored, so nothing was done. Look again.';

/** Runs an action on the stored state, and stages all that it changes. */
export function perform({ actorId, actionId, values = {}, answers = [] }: Attempt): Gesture {
  return async (draft) => {
    const situation = await readSituation(draft, actorId);
    const action = situation && findAction(situation.scene, actionId);
    if (!situation || !action) throw new Refusal(MOVED_ON);
    const { scene, encounter } = situation;

    const form = new Form(values);
    const plan = action.plan(form);
    const refusal = action.refusal ?? plan.refusal;
    if (refusal) throw new Refusal(refusal);
    const progress = replay(plan.resolve, answers);
    if (progress.state !== 'done') throw new Refusal(MOVED_ON);
    const outcome = progress.result;

    await putFighters(draft, scene, outcome.changed);
    if (encounter) draft.put('encounters', afterAction(encounter, scene, actionId, outcome));
    else if (outcome.map) await keepMove(draft, actorId, outcome.map);
    await remember(draft, actorId, actionId, form.remembered());
    const { summary, details, workings, shot } = outcome;
    const who = scene.actor.name;
    return {
      name: summary,
      who,
      fighterId: actorId,
      encounterId: encounter?.id,
      details,
      workings,
      shot,
    };
  };
}
