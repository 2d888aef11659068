import type { Die } from '../rules/core/dice';

const ID_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const ID_LENGTH = 8;
const RANGE = 2 ** 32;

export const fairDie: Die = (sides) => {
  // Draws from the uneven tail are thrown away, so that no face is favoured.
  const limit = RANGE - (RANGE % sides);
  for (;;) {
    const [drawn = limit] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return (drawn % sides) + 1;
  }
};

/** Short, since ids travel in links. 47 bits is ample for one table's records. */
export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[fairDie(ID_LETTERS.length) - 1]).join(
    '',
  );
}
