import { findAction } from '../../rules/common/dashboard';
import type { Outcome } from '../../rules/contracts/action';
import { Form } from '../../rules/core/form';
import { replay } from '../../rules/core/replay';
import { isSame } from '../../rules/core/stored';
import { type Applied, applyWith, type Done, type Stamp } from '../apply';
import { type Attempt, changeSince, expectationsOf } from '../attempt';
import type { Draft } from '../draft';
import { remember } from '../habits';
import { afterAction } from '../outcome';
import { Refusal } from '../refusal';
import { putFighters, putFightState, type Situation, situationOf } from '../scenes';
import type { Snapshot } from '../snapshot';

const MOVED_ON = 'The fight changed before this was stored, so nothing was done. Look again.';

export function applyAction(snapshot: Snapshot, command: Attempt & Stamp): Applied | Refusal {
  return applyWith(perform, snapshot, command);
}

export function perform(draft: Draft, attempt: Attempt & Pick<Stamp, 'time'>): Done {
  const { actorId, actionId, values, answers, expects, time } = attempt;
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
  remember(draft, { scene, actionId, time }, form.remembered());
  const { summary, details, workings, shots } = outcome;
  return {
    name: summary,
    who: scene.actor.name,
    fighterId: actorId,
    encounterId: encounter?.id,
    details,
    workings,
    shot: shots?.length === 1 ? shots[0] : undefined,
    owners: [board?.id, ...outcome.changed.map(({ id }) => id)],
  };
}

function putOutcome(draft: Draft, situation: Situation, actionId: string, outcome: Outcome): void {
  const { scene, encounter, board } = situation;
  const latest = new Map(outcome.changed.map((fighter) => [fighter.id, fighter]));
  const fighters = [...latest.values()];
  if (encounter) {
    putFightState(draft, { encounter: afterAction(encounter, scene, actionId, outcome), fighters });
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
