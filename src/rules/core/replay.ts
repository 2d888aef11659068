import { type Die, limitsOf, type Request, type Rule, throwDice } from './dice';

export type Progress<Result> =
  | { state: 'done'; result: Result }
  | { state: 'asking'; request: Request }
  /** The answers were given to other questions: the situation has changed since. */
  | { state: 'stale' };

class Pause {
  constructor(readonly progress: Progress<never>) {}
}

/** Runs a rule on the answers given so far, and stops at the first one that is missing. */
export function replay<Result>(rule: Rule<Result>, answers: readonly number[]): Progress<Result> {
  let used = 0;
  try {
    const result = rule((request) => {
      const answer = answers[used++];
      if (answer === undefined) throw new Pause({ state: 'asking', request });
      if (!fits(answer, request)) throw new Pause({ state: 'stale' });
      return answer;
    });
    return used === answers.length ? { state: 'done', result } : { state: 'stale' };
  } catch (thrown) {
    if (thrown instanceof Pause) return thrown.progress;
    throw thrown;
  }
}

/**
 * Adds the app's dice to the answers so far, up to the next decision, or the next die that
 * `isOurs` leaves to a player.
 */
export function rollOn(
  rule: Rule<unknown>,
  answers: readonly number[],
  die: Die,
  isOurs: (request: Request) => boolean = () => true,
): number[] {
  const given = [...answers];
  let used = 0;
  try {
    rule((request) => {
      const answer = given[used++];
      if (answer !== undefined) return answer;
      if (request.kind !== 'dice' || !isOurs(request)) throw new Pause({ state: 'stale' });
      const thrown = throwDice(request, die);
      given.push(thrown);
      return thrown;
    });
  } catch (thrown) {
    if (!(thrown instanceof Pause)) throw thrown;
  }
  return given;
}

/** Runs a rule to its end on the app's dice, with every decision left as the odds assume it. */
export function rollThrough<Result>(rule: Rule<Result>, die: Die): Result {
  return rule((request) => (request.kind === 'dice' ? throwDice(request, die) : request.assumed));
}

function fits(answer: number, request: Request): boolean {
  const { min, max } = limitsOf(request);
  return Number.isInteger(answer) && answer >= min && answer <= max;
}
