// What waits on the referee's phone, and the taps that settle it.

import { Form } from '../../rules/core/form';
import type { Done } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { turnIdOf, withPlaces } from '../encounter';
import { Refusal, required } from '../refusal';
import type { Snapshot } from '../snapshot';
import { charged, costOf } from '../turns';
import { answerTo, type Case, caseOf, count, stepOf } from './answering';
import type { Doing } from './board';
import { hostOf } from './hosting';
import { judge, type Ruling } from './judge';
import { deliver } from './outcomes';

/** A deed that waits for its go, or for the referee's word. */
export interface Waiting {
  id: string;
  who: string;
  said: string;
  /** Undefined where it only waits for its go. */
  why: string | undefined;
}

function waitingCases(snapshot: Snapshot): (Case & { doing: Doing; ruling: Ruling })[] {
  if (!hostOf(snapshot)) return [];
  return [...snapshot.guests.values()].flatMap((guest) =>
    (guest.deeds ?? []).flatMap((deed) => {
      const { doing, isUndone, id } = deed;
      if (!doing?.replay || isUndone || snapshot.answers.has(id)) return [];
      const current = caseOf(snapshot, guest, deed);
      return [{ ...current, doing, ruling: judge(snapshot, current, guest, deed, doing) }];
    }),
  );
}

/** The first of each player's. */
export function waitingDeeds(snapshot: Snapshot): Waiting[] {
  const all = waitingCases(snapshot);
  return all
    .filter((one) => one === all.find(({ guest }) => guest === one.guest))
    .map((one) => ({
      id: one.deed.id,
      who: stepOf(snapshot, one, '').who ?? '',
      said: one.doing.said,
      why: one.ruling.is === 'doubtful' ? one.ruling.why : undefined,
    }));
}

/** The referee's word on a deed that waits. `counted` is for one that was entered by hand. */
export function decide(
  draft: Draft,
  { id, word }: { id: string; word: 'count' | 'counted' | 'refuse' },
): Done {
  const current = waitingCases(draft.now).find(({ deed }) => deed.id === id);
  if (!current) throw new Refusal('That is no longer waiting.');
  const { ruling, doing, encounter, guest } = current;
  const replayed = 'replayed' in ruling ? ruling.replayed : undefined;
  if (word === 'count' && replayed) return count(draft, current, replayed);
  if (word === 'counted' && replayed && 'isCalledOut' in ruling) {
    const outcome = { ...replayed.outcome, shots: [], seen: [] };
    return count(draft, current, { ...replayed, outcome });
  }

  const verdicts = { count: 'done', counted: 'lapsed', refuse: 'refused' } as const;
  const why = word === 'refuse' ? 'The referee says no.' : undefined;
  draft.putLatest('answers', { ...answerTo(current, verdicts[word]), why });
  const heads = { count: '', counted: 'Counted already: ', refuse: 'Refused: ' };
  const step = stepOf(draft.now, current, heads[word] + doing.said);
  if (word !== 'count') return step;
  payTheRest(draft, current, doing);
  const { details, workings } = deliver(draft, encounter.id, guest.id, doing.shots);
  return { ...step, details, workings };
}

/** The referee's Next has ended that go, but it may have cost less than the deed did. */
function payTheRest(draft: Draft, { encounter, fight, guest }: Case, doing: Doing): void {
  const actor = fight.fighters.find(({ id }) => id === guest.id);
  const from = doing.from.place;
  if (!fight.order.purse || !actor || !from || doing.turnId !== turnIdOf(encounter)) return;
  const next = fight.order.next({ ...fight, actor: { ...actor, place: from } });
  const [passed] = next.plan(new Form()).resolve(() => 0).changed;
  const rest = Math.max(0, costOf(fight, passed?.place ?? from, doing.place));
  draft.put('encounters', withPlaces(encounter, [charged(fight, actor, rest)]));
}

/** A hit that waits for a player is not to count after all. */
export function withdraw(draft: Draft, { id }: { id: string }): Done {
  const incoming = required(draft.now.incoming.get(id));
  draft.put('incoming', { ...incoming, isWithdrawn: true });
  const who = nameOf(required(draft.now.characters.get(incoming.targetId)));
  return { name: `Withdrew ${incoming.words}`, who, fighterId: incoming.targetId };
}
