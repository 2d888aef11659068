import type { Action } from '../../contracts/action';
import type { Term } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';
import type { Care } from './stored';

/** The scene's actor as healing sees them, under either damage system. */
export interface Patient {
  boxes: number;
  pointsPerBox: number;
  care: Care;
  /** Why no day can pass yet, such as dying. */
  emergency?: { refusal: string; remedy: Action } | undefined;
  /** What an untreated wound calls for each day. */
  dailySave?: Action | undefined;
  /** What comes off the roll to revive them. */
  revivalPenalty?: Term;
  revived(): CyberpunkFighter;
  withCare(care: Care): CyberpunkFighter;
  /** After a day or more, by when anyone has come round. */
  healed(fighter: CyberpunkFighter, boxes: number, care: Care): CyberpunkFighter;
  /** Changing the wounds by hand. */
  correction: Action;
}

export function pointsLeft({ boxes, pointsPerBox, care }: Patient): number {
  return Math.max(0, boxes * pointsPerBox - (care.healed ?? 0));
}
