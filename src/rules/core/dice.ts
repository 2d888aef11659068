import type { Aside } from './shapes';

interface Asking {
  label: string;
  /** The fighter who answers, where that matters. See `rollsOf`. */
  by?: string;
  /** What to show while waiting. A function, so that working out odds never pays for it. */
  aside?: () => Aside;
}

/** Asks for the sum of the dice, as one number. */
export interface DiceRequest extends Asking {
  kind: 'dice';
  count: number;
  sides: number;
  /** A word under a face on the pad, such as the location it hits. */
  caption?: (sum: number) => string;
  /** Faces that fail are dimmed on the pad. */
  fails?: (sum: number) => boolean;
}

/** Asks for a decision or a spoken number. The app never answers these for the player. */
export interface NumberRequest extends Asking {
  kind: 'number';
  hint?: string;
  min: number;
  max: number;
  /** The keys on offer. Other numbers from `min` to `max` are reached through a keypad. */
  keys: number[];
  /** A word on a key in place of its number. */
  name?: (value: number) => string;
  caption?: (value: number) => string;
  /** What the odds assume. */
  assumed: number;
}

export type Request = DiceRequest | NumberRequest;
export type Roll = (request: Request) => number;

/** A rule is a pure function that asks for its dice. */
export type Rule<Result> = (roll: Roll) => Result;

/** Rolls one die: a whole number from 1 to `sides`. */
export type Die = (sides: number) => number;

export function dice(count: number, sides: number, label: string): DiceRequest {
  return { kind: 'dice', count, sides, label };
}

export function d6(label: string): DiceRequest {
  return dice(1, 6, label);
}

export function d10(label: string): DiceRequest {
  return dice(1, 10, label);
}

/** Asks for a number that someone has said aloud. */
export function spoken(label: string, min: number, max: number, keys: number[]): NumberRequest {
  return { kind: 'number', label, min, max, keys, assumed: min };
}

/** Marks every request as this fighter's, so that an NPC's dice can be left to the app. */
export function rollsOf(fighter: { id: string }, roll: Roll): Roll {
  return (request) => roll({ by: fighter.id, ...request });
}

export function limitsOf(request: Request): { min: number; max: number } {
  if (request.kind === 'number') return request;
  return { min: request.count, max: request.count * request.sides };
}

export function throwDice(request: DiceRequest, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < request.count; thrown++) total += die(request.sides);
  return total;
}

export function oneOf<Thing>(things: readonly [Thing, ...Thing[]], die: Die): Thing {
  return things[die(things.length) - 1] ?? things[0];
}
