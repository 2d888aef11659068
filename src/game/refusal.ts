/** A reason, in the player's words, why a command changed nothing. Trying again will not help. */
export class Refusal extends Error {}

/** Inside `game` a refusal is thrown, from however deep. It leaves as a value. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function required<Value>(record: Value | undefined): Value {
  if (record) return record;
  throw new Refusal('That is no longer on this phone, so nothing was changed.');
}
