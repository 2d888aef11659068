// What a phone does with no tap: it follows its board, or seats players and answers their deeds.

import type { Done } from '../apply';
import type { Draft } from '../draft';
import { turnIdOf } from '../encounter';
import { openEncounter } from '../snapshot';
import { caseOf, rule } from './answering';
import type { Guest } from './answers';
import { follow, hostOf } from './hosting';
import { judge } from './judge';
import { takeAsTold } from './own-business';
import { catchUp } from './take-board';
import { noteReport, type Signed, seatGuests } from './take-report';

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
  const { deeds = [] } = guest;
  // What was undone comes off latest first, as it did on the player's phone.
  const undone = deeds.filter(({ isUndone }) => isUndone).reverse();
  for (const deed of [...undone, ...deeds.filter(({ isUndone }) => !isUndone)]) {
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
