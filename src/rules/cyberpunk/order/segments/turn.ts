import type { Clock } from '../../../contracts/state';
import type { CyberpunkFighter } from '../../scene';
import { initiativeModifier } from '../../sheet/stats';
import type { SegmentsTurn } from './stored';

export const SEGMENTS = 30;

export function turnOf(fighter: CyberpunkFighter): SegmentsTurn {
  return fighter.place.segments ?? { total: null, spent: [] };
}

/** Undefined with no action left. */
export function nextSegment(
  fighter: CyberpunkFighter,
  clock: Clock | undefined,
): number | undefined {
  const { total, busyUntil = Infinity } = turnOf(fighter);
  if (total === null) return undefined;
  const segment = Math.min(byTheCount(total, clock), busyUntil);
  return segment > 0 ? segment : undefined;
}

/** The count never runs back, so one whose total it has passed acts where it stands. */
export function byTheCount(total: number, clock: Clock | undefined): number {
  return Math.min(total, clock?.segment ?? total);
}

/** The turn with no hold and no long action. */
export function unoccupied({ total, spent }: SegmentsTurn, clock: Clock | undefined): SegmentsTurn {
  return { total: total === null ? null : byTheCount(total, clock), spent };
}

/** The segments in which a fighter will act, if they act as early as they can. */
export function comingSegments(fighter: CyberpunkFighter, clock: Clock | undefined): number[] {
  const step = initiativeModifier(fighter).value;
  const coming: number[] = [];
  for (let at = nextSegment(fighter, clock) ?? 0; at > 0; at -= step) coming.push(at);
  return coming;
}

/** The turn after beginning an action in `segment`. */
export function afterActing(fighter: CyberpunkFighter, segment: number): SegmentsTurn {
  const total = segment - initiativeModifier(fighter).value;
  return { total, spent: [...turnOf(fighter).spent, segment] };
}

/** Holds lapse with the turn; only a long action carries over. */
export function afterTurn({ busyUntil }: SegmentsTurn): SegmentsTurn {
  const runsOn = busyUntil !== undefined && busyUntil < 0;
  return { total: null, spent: [], ...(runsOn && { busyUntil: busyUntil + SEGMENTS }) };
}
