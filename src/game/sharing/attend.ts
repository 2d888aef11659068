// The referee's phone at work with no tap: it seats players, and answers their deeds.

import type { Outcome } from '../../rules/contracts/action';
import { isSame, MAX_WORDS } from '../../rules/core/stored';
import { noRoom } from '../../rules/cyberpunk/order/hex/room';
import { withToken } from '../../rules/map/placing';
import type { Done } from '../apply';
import { nameOf } from '../character';
import type { Draft } from '../draft';
import { seatOf, turnIdOf, withPlaces } from '../encounter';
import { Refusal, required } from '../refusal';
import type { Refereed } from '../scenes';
import { openEncounter, type Snapshot } from '../snapshot';
import { type Answer, type Guest, type ReportedDeed, verdictOf } from './answers';
import type { Doing } from './board';
import { takesGo } from './go';
import { follow, hostedFight, hostOf } from './hosting';
import { judge, type Replayed, type Ruling } from './judge';
import { deliver, putActed } from './outcomes';
import { catchUp } from './take-board';
import { noteReport, type Signed, seatGuests } from './take-report';

/** A deed, with all that is needed to answer it. */
interface Case extends Refereed {
  guest: Guest;
  deed: ReportedDeed;
}

/** A deed that waits for its go, or for the referee's word. */
export interface Waiting {
  id: string;
  who: string;
  said: string;
  /** Undefined where it only waits for its go. */
  why: string | undefined;
}

/** All that this phone owes the others, up to the first thing that is a step of its own on Undo. */
export function attend(draft: Draft): Done | undefined {
  const joined = draft.now.boards.get(draft.now.phone.fight ?? '');
  return (joined && catchUp(draft, joined.id)) ?? attendToGuests(draft);
}

/** From a key that is known, or a newcomer about whom there is no doubt. */
export function takeReport(draft: Draft, signed: Signed): Done | undefined {
  noteReport(draft, signed);
  return attendToGuests(draft);
}

function attendToGuests(draft: Draft): Done | undefined {
  const host = hostOf(draft.now);
  if (!host || host.rival) return undefined;
  // An encounter that is only being prepared is the referee's secret, until it is shared.
  const open = openEncounter(draft.now);
  if (open?.stage === 'fighting' && open.id !== host.fightId) follow(draft, host, open.id);

  const seating = seatGuests(draft);
  if (seating) return seating;
  for (const guest of draft.now.guests.values()) {
    const done = attendTo(draft, guest);
    if (done) return done;
  }
  return undefined;
}

function attendTo(draft: Draft, guest: Guest): Done | undefined {
  let isHeldUp = false;
  for (const deed of guest.deeds ?? []) {
    const answer = draft.now.answers.get(deed.id);
    const isSettled = deed.isUndone ? !answer?.isOwn : answer !== undefined;
    if (isSettled || (isHeldUp && deed.doing?.replay)) continue;

    const current = caseOf(draft.now, guest, deed);
    const ruling = deed.doing?.replay && judge(draft.now, current, guest, deed, deed.doing);
    if (ruling?.is === 'early' || ruling?.is === 'doubtful') {
      // What a player did next rests on this. Their wounds do not.
      isHeldUp ||= deed.doing?.turnId === turnIdOf(current.encounter);
      continue;
    }
    const done = ruling ? rule(draft, current, ruling) : takeAsTold(draft, current, answer);
    if (done) return done;
  }
  return undefined;
}

function caseOf(snapshot: Snapshot, guest: Guest, deed: ReportedDeed): Case {
  return { ...hostedFight(snapshot, required(hostOf(snapshot))), guest, deed };
}

function answerTo({ guest, deed }: Case, verdict: Answer['verdict']): Omit<Answer, 'rev'> {
  return { id: deed.id, verdict, guestId: guest.id, incomingId: deed.incomingId };
}

function rule(draft: Draft, current: Case, ruling: Ruling): Done | undefined {
  if (ruling.is === 'sound') return count(draft, current, ruling);
  const why = 'why' in ruling ? ruling.why.slice(0, MAX_WORDS) : undefined;
  const verdict = ruling.is === 'lapsed' ? 'lapsed' : 'refused';
  draft.noteLatest('answers', { ...answerTo(current, verdict), why });
  return undefined;
}

function count(draft: Draft, current: Case, { scene, action, outcome }: Replayed): Done {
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

function stepOf(snapshot: Snapshot, { guest, encounter }: Case, name: string): Done {
  const who = nameOf(snapshot.characters.get(guest.id) ?? { name: '' });
  return { name, who, fighterId: guest.id, encounterId: encounter.id };
}

/** A player's own business, such as a hit that they took. It stands whatever the turn. */
function takeAsTold(draft: Draft, current: Case, old: Answer | undefined): Done | undefined {
  const { encounter, fight, guest, deed } = current;
  const { doing } = deed;
  if (old) return takeBack(draft, current, old);
  const answer = {
    ...answerTo(current, deed.verdict ?? 'done'),
    isOwn: !deed.verdict || !!deed.incomingId,
  };
  if (isClosedAlready(draft.now, deed)) {
    draft.noteLatest('answers', {
      ...answer,
      verdict: 'refused',
      why: 'That was counted already.',
    });
    return undefined;
  }
  const actor = fight.fighters.find(({ id }) => id === guest.id);
  const isInFight = actor && encounter.stage === 'fighting' && doing?.fightId === encounter.id;
  const outcome = isInFight && asTold(current, doing);
  if (!outcome) {
    draft.noteLatest('answers', answer);
    return undefined;
  }

  const incoming = draft.now.incoming.get(deed.incomingId ?? '');
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const actionId = isThisTurn ? doing.actionId : '';
  putActed(draft, { encounter, scene: { ...fight, actor }, actionId, outcome, incoming });
  const to = outcome.changed[0]?.place;
  const moved = to && { turnId: turnIdOf(encounter), from: actor.place, to };
  draft.putLatest('answers', { ...answer, moved });
  return { ...stepOf(draft.now, current, doing.said), workings: [] };
}

/** By another deed: the character has been on two phones, or an undo crossed with a redo. */
function isClosedAlready(snapshot: Snapshot, { incomingId, verdict }: ReportedDeed): boolean {
  if (!incomingId || verdict) return false;
  const shotOf = (id = ''): string => snapshot.incoming.get(id)?.inPlaceOf ?? id;
  return [...snapshot.answers.values()].some(
    (other) =>
      verdictOf(snapshot, other) === 'done' && shotOf(other.incomingId) === shotOf(incomingId),
  );
}

/** Undefined where the encounter has nothing to learn from it. */
function asTold({ encounter, fight, guest }: Case, doing: Doing): Outcome | undefined {
  const actor = required(fight.fighters.find(({ id }) => id === guest.id));
  const { from, place, token, said, actionId, hasDefended } = doing;
  const isThisTurn = doing.turnId === turnIdOf(encounter);
  const followsOn = from.place
    ? isSame(from.place, actor.place)
    : fight.order.queue(fight).unrolled.includes(actor.id);
  const moves = isThisTurn && followsOn && !isSame(place, actor.place);
  const { map } = encounter;
  const isElsewhere = isThisTurn && map && token && !isSame(token, from.token);
  const steps = isElsewhere && !noRoom(fight, map, actor.id, token.hex);
  const seen = doing.seen.filter(({ targetId }) => targetId === actor.id);
  if (!moves && !steps && seen.length === 0 && actionId !== 'upkeep') return undefined;
  return {
    summary: said,
    changed: moves ? [{ ...actor, place }] : [],
    clock: isThisTurn && hasDefended ? { lastDefender: actor.id } : undefined,
    map: steps ? withToken(map, actor.id, token) : undefined,
    seen,
  };
}

/** The player has undone it. A hit that it closed waits again. */
function takeBack(draft: Draft, current: Case, { id, moved, verdict }: Answer): Done | undefined {
  const { encounter, fight, guest } = current;
  draft.forget('answers', id);
  const actor = fight.fighters.find((fighter) => fighter.id === guest.id);
  const isAsLeft =
    moved?.turnId === turnIdOf(encounter) && isSame(moved.to, seatOf(encounter, guest.id)?.place);
  if (!actor || !isAsLeft || verdict !== 'done') return undefined;
  draft.put('encounters', withPlaces(encounter, [{ ...actor, place: moved.from }]));
  return stepOf(draft.now, current, 'Took back a defence');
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
  const { details, workings } = deliver(draft, encounter.id, guest.id, doing.shots);
  return { ...step, details, workings };
}

/** A hit that waits for a player is not to count after all. */
export function withdraw(draft: Draft, { id }: { id: string }): Done {
  const incoming = required(draft.now.incoming.get(id));
  draft.put('incoming', { ...incoming, isWithdrawn: true });
  const who = nameOf(required(draft.now.characters.get(incoming.targetId)));
  return { name: `Withdrew ${incoming.words}`, who, fighterId: incoming.targetId };
}
