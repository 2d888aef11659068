import type { Request, Rule } from './dice';
import { range } from './numbers';

/** The chance of each result. Results are plain values, so that equal ones share an entry. */
export type Spread<Result> = Map<Result, number>;

type Face = [value: number, chance: number];

/** Runs a rule once down every branch of its dice, which makes the odds exact. */
export function walk<Result>(
  rule: Rule<Result>,
  visit: (result: Result, chance: number) => void,
): void {
  // One entry for each request on the current branch: the faces not yet finished with.
  const untried: Face[][] = [];
  do {
    let depth = 0;
    let chance = 1;
    const result = rule((request) => {
      const faces = untried[depth] ?? [...facesOf(request)];
      untried[depth++] = faces;
      const [value, faceChance] = faces.at(-1) ?? [0, 0];
      chance *= faceChance;
      return value;
    });
    visit(result, chance);
    while (untried.at(-1)?.length === 1) untried.pop();
    untried.at(-1)?.pop();
  } while (untried.length > 0);
}

export function spread<Result extends string | number | boolean | undefined>(
  rule: Rule<Result>,
): Spread<Result> {
  const chances: Spread<Result> = new Map();
  walk(rule, (result, chance) => addChance(chances, result, chance));
  return chances;
}

export function chanceOf(rule: Rule<boolean>): number {
  return spread(rule).get(true) ?? 0;
}

/** The overall chance of something whose chance depends on an earlier result. */
export function overall<Result>(
  results: Spread<Result>,
  chanceGiven: (result: Result) => number,
): number {
  let total = 0;
  for (const [result, chance] of results) total += chance * chanceGiven(result);
  return total;
}

/** The total of independent repeats. Totals past `cap` count as `cap`, which keeps it small. */
export function repeated(once: Spread<number>, count: number, cap = Infinity): Spread<number> {
  let totals: Spread<number> = new Map([[0, 1]]);
  for (let done = 0; done < count; done++) {
    const next: Spread<number> = new Map();
    for (const [total, totalChance] of totals) {
      for (const [value, chance] of once) {
        addChance(next, Math.min(cap, total + value), totalChance * chance);
      }
    }
    totals = next;
  }
  return totals;
}

/** Works each answer out once. Odds ask the same question down many branches. */
export function remembering<Key, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    const answer = answers.get(key) ?? work(key);
    answers.set(key, answer);
    return answer;
  };
}

/**
 * Works an answer out again only when the facts, as plain data, are not those of last time.
 * Modifiers are tapped one after another, and leave most of the odds as they were.
 */
export function rememberingLast<Answer>(): (facts: unknown, work: () => Answer) => Answer {
  let last: { key: string; answer: Answer } | undefined;
  return (facts, work) => {
    const key = JSON.stringify(facts);
    if (last?.key !== key) last = { key, answer: work() };
    return last.answer;
  };
}

const sumsOf = remembering((sides: number) => {
  const oneDie: Spread<number> = new Map(range(1, sides).map((face) => [face, 1 / sides]));
  return remembering((count: number) => repeated(oneDie, count));
});

function facesOf(request: Request): Iterable<Face> {
  return request.kind === 'dice' ? sumsOf(request.sides)(request.count) : [[request.assumed, 1]];
}

export function addChance<Result>(chances: Spread<Result>, result: Result, chance: number): void {
  chances.set(result, (chances.get(result) ?? 0) + chance);
}
