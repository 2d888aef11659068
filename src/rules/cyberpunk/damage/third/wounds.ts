import type { Action, Outcome } from '../../../contracts/action';
import { type Fighter, withWounds } from '../../../contracts/fighter';
import { counted, numeral, range } from '../../../core/numbers';
import type { Box, Status, Track } from '../../../core/shapes';
import { plus, type Term, term, type Working } from '../../../core/workings';
import type { SaveBases } from '../../sheet/stats';
import { boxState, marking } from '../boxes';
import type { ThirdWounds } from './stored';

export const BOXES = 10;

export function woundsOf(fighter: Fighter): ThirdWounds {
  return fighter.condition.wounds.fnff3 ?? { boxes: 0, stunned: false };
}

function penaltyFor(boxes: number): Term {
  return term('Wounds', 0 - Math.min(BOXES, boxes));
}

export function woundPenalty(fighter: Fighter): Term {
  return penaltyFor(woundsOf(fighter).boxes);
}

export function statusOf({ boxes, stunned }: ThirdWounds): Status {
  if (boxes > BOXES) {
    return { state: 'dead', label: `Dead, Trauma Team at ${numeral(BOXES - boxes)}` };
  }
  if (boxes === BOXES) return { state: 'dead', label: 'Dead, unless a Trauma Team comes' };
  if (stunned) return { state: 'out', label: 'Stunned' };
  if (boxes === 0) return { state: 'unhurt', label: 'Unhurt' };
  return { state: 'hurt', label: `${numeral(-boxes)} to rolls` };
}

export function damageTrack(marked: number, pending = 0): Track {
  const total = marked + pending;
  const box = (number: number): Box => ({
    text: numeral(-number),
    state: boxState(number, marked, pending),
  });
  const overflow = total > BOXES ? `, and ${total - BOXES} over` : '';
  const when = pending > 0 ? ' after this hit' : '';
  return {
    kind: 'boxes',
    title: 'Damage',
    note: `${Math.min(BOXES, total)} of ${BOXES}${overflow}${when}`,
    boxName: 'Box',
    rows: [{ boxes: range(1, 5).map(box) }, { boxes: range(6, BOXES).map(box) }],
  };
}

export function stunSave(bases: SaveBases, boxes: number): Working {
  return plus(bases.stun, penaltyFor(boxes));
}

export function isDown({ boxes, stunned }: ThirdWounds): boolean {
  return stunned || boxes >= BOXES;
}

export function markByHand(fighter: Fighter): Action {
  return marking(woundsOf(fighter).boxes, BOXES, (boxes) => withBoxes(fighter, boxes));
}

export function withBoxes(fighter: Fighter, boxes: number): Outcome {
  const before = woundsOf(fighter);
  const stunned = boxes > 0 && before.stunned;
  // A new wound needs treating anew.
  const kept = boxes > 0 && boxes <= before.boxes && before;
  return {
    summary: `${counted(boxes, 'box', 'boxes')} marked`,
    changed: [withWounds(fighter, { fnff3: { ...kept, boxes, stunned } })],
  };
}

export function isStunned(fighter: Fighter): boolean {
  return statusOf(woundsOf(fighter)).state === 'out';
}
