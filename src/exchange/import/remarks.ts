import { counted, numeral, readNumber } from '../../rules/core/numbers';
import type { Limits } from '../../rules/core/schema';
import { MAX_ROWS } from '../../rules/core/stored';
import { clipped, isBlank, lineOf } from './loose';

const LONGEST_NUMBER = 40;

/** What the preview says of one reading, beside what was read. */
export class Remarks {
  /** Only the player can settle these. */
  readonly needed: string[] = [];
  readonly assumed: string[] = [];
  readonly leftOut: string[] = [];

  /** A blank is `otherwise`. So is anything unreadable, but never silently. */
  whole(raw: unknown, label: string, limits: Limits, otherwise = 0): number {
    if (isBlank(raw)) return otherwise;
    const number = wholeIn(raw, limits);
    if (number !== undefined) return number;
    const wanted = `a whole number from ${numeral(limits.min)} to ${numeral(limits.max)}`;
    this.needed.push(`${label} ${quoted(raw)} is not ${wanted}. It is ${otherwise} for now.`);
    return otherwise;
  }

  /** As many rows as a sheet holds. */
  fitting<Row>(rows: Row[], noun: string, most = MAX_ROWS): Row[] {
    if (rows.length > most) {
      this.leftOut.push(`${counted(rows.length - most, noun)} past the first ${most}.`);
    }
    return rows.slice(0, most);
  }
}

export function numberIn(raw: unknown): number | undefined {
  if (typeof raw === 'number') return raw;
  return typeof raw === 'string' && raw.length <= LONGEST_NUMBER ? readNumber(raw) : undefined;
}

export function wholeIn(raw: unknown, { min, max }: Limits): number | undefined {
  const number = numberIn(raw);
  const fits = number !== undefined && Number.isInteger(number) && number >= min && number <= max;
  // Adding 0 turns "-0" into 0.
  return fits ? number + 0 : undefined;
}

export function quoted(raw: unknown): string {
  if (typeof raw === 'object') return '(not text)';
  return `“${clipped(typeof raw === 'boolean' ? String(raw) : lineOf(raw), 40)}”`;
}
