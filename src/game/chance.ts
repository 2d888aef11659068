// A command brings its own seed, so the dice and ids that it draws are the same at every try.
import type { Die } from '../rules/core/dice';

const ID_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const ID_LENGTH = 8;
const RANGE = 2 ** 32;
/** Enough for seeds that differ in one bit to have nothing in common. */
const WARM_UP = 15;

/** `draw` gives 32 random bits. */
export function dieFrom(draw: () => number): Die {
  return (sides) => {
    // Draws from the uneven tail are thrown away, so that no face is favoured.
    const limit = RANGE - (RANGE % sides);
    for (;;) {
      const drawn = draw();
      if (drawn < limit) return (drawn % sides) + 1;
    }
  };
}

/** Chris Doty-Humphrey's generator sfc32, on four numbers of 32 bits. */
export function seededDie([a = 0, b = 0, c = 0, count = 0]: number[]): Die {
  const draw = (): number => {
    const drawn = (a + b + count++) >>> 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return drawn;
  };
  for (let round = 0; round < WARM_UP; round++) draw();
  return dieFrom(draw);
}

/** Short, since ids travel in links. 47 bits is ample for one table's records. */
export function drawId(die: Die): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[die(ID_LETTERS.length) - 1]).join('');
}
