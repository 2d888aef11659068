// A fighter's state in words, under any of the damage systems.
import { numeral } from '../../core/numbers';
import type { Status } from '../../core/shapes';

export const DEAD: Status = { state: 'dead', label: 'Dead' };
export const DYING: Status = { state: 'out', label: 'Dying' };
export const UNCONSCIOUS: Status = { state: 'out', label: 'Unconscious' };
export const UNHURT: Status = { state: 'unhurt', label: 'Unhurt' };

/** Adds the facts that apply: "Unconscious, bleeding". */
export function qualified({ state, label }: Status, ...facts: (string | false)[]): Status {
  return { state, label: [label, ...facts].filter(Boolean).join(', ') };
}

/** The penalty is a number to subtract. */
export function toRolls(penalty: number): string | false {
  return penalty > 0 && `${numeral(-penalty)} to rolls`;
}
