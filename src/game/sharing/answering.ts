// Answering one deed on the referee's phone.

import { MAX_WORDS } from '../../rules/core/stored';
import type { Done } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { required } from '../refusal';
import type { Refereed } from '../scenes';
import type { Snapshot } from '../snapshot';
import type { Answer, Guest, ReportedDeed } from './answers';
import { takesGo } from './go';
import { hostedFight, hostOf } from './hosting';
import type { Replayed, Ruling } from './judge';
import { putActed } from './outcomes';

/** A deed, with all that is needed to answer it. */
export interface Case extends Refereed {
  guest: Guest;
  deed: ReportedDeed;
}

export function caseOf(snapshot: Snapshot, guest: Guest, deed: ReportedDeed): Case {
  return { ...hostedFight(snapshot, required(hostOf(snapshot))), guest, deed };
}

export function answerTo({ guest, deed }: Case, verdict: Answer['verdict']): Omit<Answer, 'rev'> {
  return { id: deed.id, verdict, guestId: guest.id, incomingId: deed.incomingId };
}

export function rule(draft: Draft, current: Case, ruling: Ruling): Done | undefined {
  if (ruling.is === 'sound') return count(draft, current, ruling);
  const why = 'why' in ruling ? ruling.why.slice(0, MAX_WORDS) : undefined;
  const verdict = ruling.is === 'lapsed' ? 'lapsed' : 'refused';
  draft.noteLatest('answers', { ...answerTo(current, verdict), why });
  return undefined;
}

export function count(draft: Draft, current: Case, { scene, action, outcome }: Replayed): Done {
  // Their rounds and Luck are in their report already.
  const own = required(current.fight.fighters.find(({ id }) => id === scene.actor.id));
  const { place } = outcome.changed.findLast(({ id }) => id === own.id) ?? own;
  const isUnderWay = current.encounter.isUnderWay || takesGo(action);
  const { details, workings } = putActed(draft, {
    encounter: { ...current.encounter, isUnderWay },
    scene: { ...current.fight, actor: own },
    actionId: action.id,
    outcome: { ...outcome, changed: [{ ...own, place }] },
  });
  draft.putLatest('answers', answerTo(current, 'done'));
  const all = [...(outcome.workings ?? []), ...workings];
  const isResult = outcome.shots?.length || outcome.seen?.length;
  return {
    ...stepOf(draft.now, current, outcome.summary),
    details,
    workings: all,
    isQuiet: !isResult,
  };
}

export function stepOf(snapshot: Snapshot, { guest, encounter }: Case, name: string): Done {
  const who = nameOf(snapshot.characters.get(guest.id) ?? { name: '' });
  return { name, who, fighterId: guest.id, encounterId: encounter.id };
}
