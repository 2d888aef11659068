// The parts that records and links have in common, from format 1 to 2.
import { PlaceSchema } from '../../../rules/schemas';
import { check } from '../../check';
import { stampOf } from '../../checksum';
import type { Fields } from '../upgrade';
import { woundsWithIds } from './ids';

/** The place in the turn has left it. */
export function stateOf({ turn: _turn, defending: _defending, ...state }: Fields): Fields {
  return { ...state, wounds: woundsWithIds(state.wounds as Fields) };
}

/** A spoilt one is dropped, or it would take its encounter down with it. */
export function placeIn(state: Fields | undefined): Fields {
  const defending = state?.defending === true && { defending: true };
  const place = check(PlaceSchema, { ...(state?.turn as Fields), ...defending });
  return place.ok ? { ...place.value } : {};
}

/**
 * A revision counted edits, which cannot show that one copy grew out of another. So each content
 * is put down to a phone of its own: equal copies agree, and any others are changed on both.
 */
export function historyOf(content: unknown): Record<string, number> {
  // No real phone has a hyphen in its id.
  return { [`-${stampOf(inKeyOrder(content)).toString(36)}`]: 1 };
}

/** A link does not say whether a character is in the party, or a guest. */
export function historyOfCharacter({ name, tableId, sheet }: Fields): Record<string, number> {
  return historyOf([name, tableId, sheet]);
}

function inKeyOrder(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(inKeyOrder);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, inner]) => [key, inKeyOrder(inner)]));
}
