// The referee's answers to deeds, and what of them the players have yet to hear.
import type { Draft } from '../draft';
import type { Records } from '../records';
import type { Snapshot } from '../snapshot';
import { type Board, oldestFirst } from './board';

export type Guest = Records['guests'];
export type ReportedDeed = NonNullable<Guest['deeds']>[number];
export type Answer = Records['answers'];

/** For each guest, besides those that their report still names. A phone may yet be restored. */
const ANSWERS_KEPT = 40;

/** A hit that the referee has withdrawn takes the wound with it. */
export function verdictOf({ incoming }: Snapshot, answer: Answer): Answer['verdict'] {
  return incoming.get(answer.incomingId ?? '')?.isWithdrawn ? 'withdrawn' : answer.verdict;
}

export function newAnswers(snapshot: Snapshot): Board['answers'] {
  const deeds = [...snapshot.guests.values()].flatMap((guest) => guest.deeds ?? []);
  const answers = deeds.flatMap((deed) => {
    const answer = snapshot.answers.get(deed.id);
    const verdict = answer && verdictOf(snapshot, answer);
    return verdict && verdict !== deed.verdict ? [{ id: deed.id, verdict, why: answer.why }] : [];
  });
  return [...answers, ...withdrawnUnheard(snapshot)];
}

/** A player by link may have taken IP that the referee undoes before their next report, if any comes. */
function withdrawnUnheard({ incoming, guests }: Snapshot): Board['answers'] {
  const unheard = [...incoming.values()].filter(
    ({ isWithdrawn, change, heard, targetId }) =>
      isWithdrawn && change?.points && heard === guests.get(targetId)?.rev,
  );
  return unheard.map(({ id }) => ({ id, verdict: 'withdrawn' }));
}

/** With the hits that they closed, so that a long campaign weighs no more than one night. */
export function forgetOldAnswers(draft: Draft, guest: Guest): void {
  const own = [...draft.now.answers.values()].filter(({ guestId }) => guestId === guest.id);
  const named = guest.deeds?.map(({ id }) => id) ?? [];
  const old = oldestFirst(own)
    .slice(0, -ANSWERS_KEPT)
    .filter(({ id }) => !named.includes(id));
  for (const { id, incomingId, verdict } of old) {
    draft.forget('answers', id);
    if (!incomingId || verdict !== 'done') continue;
    const shotId = draft.now.incoming.get(incomingId)?.inPlaceOf ?? incomingId;
    for (const one of draft.now.incoming.values()) {
      if ((one.inPlaceOf ?? one.id) === shotId) draft.forget('incoming', one.id);
    }
  }
}
