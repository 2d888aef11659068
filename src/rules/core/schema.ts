// Pieces that the schemas of stored records share.
import * as v from 'valibot';
import type { Values } from './form';
import { MAX_NAME, MAX_NOTES, MAX_ROWS } from './stored';

export interface Limits {
  min: number;
  max: number;
}

/** Ids are used as keys, so none may be a name that every object already answers to. */
export const Id = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}$/),
  v.check((id) => !(id in Object.prototype) && id !== 'prototype'),
);
export const Name = v.pipe(v.string(), v.maxLength(MAX_NAME));
export const Notes = v.pipe(v.string(), v.maxLength(MAX_NOTES));
export const Count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });
export const Integer = v.pipe(v.number(), v.safeInteger());
/** A total or a segment. Bounded, since a total's segments are listed one by one. */
export const Initiative = whole({ min: -999, max: 999 });
export const ValuesSchema: v.GenericSchema<Values> = v.record(
  v.string(),
  v.union([v.string(), v.number(), v.null(), v.array(v.string())]),
);

export function whole({ min, max }: Limits): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function rows<Row>(row: v.GenericSchema<Row>): v.GenericSchema<Row[]> {
  return v.pipe(v.array(row), v.maxLength(MAX_ROWS));
}
