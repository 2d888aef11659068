// What holds for all stored records. Unlike their schemas, it is in the first download.

export const MAX_NAME = 80;
/** Of a line that is said aloud. */
export const MAX_WORDS = 400;
export const MAX_NOTES = 50_000;
/** Of skills, weapons, armour or boosts on one sheet. */
export const MAX_ROWS = 300;
export const EFFECT_LIMITS = { amount: { min: -30, max: 30 }, perDay: { min: 1, max: 99 } };

/** Records pass through their schema, which puts their keys in order. */
export function isSame(one: unknown, another: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(another);
}
