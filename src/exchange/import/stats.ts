// The nine stats, as other tools name and store them.
import { STATS, type Stat } from '../../rules/cyberpunk/sheet';
import type { FoundBoost } from './found';
import { at, isBlank, lineOf } from './loose';
import { numberIn } from './remarks';

const HUMANITY_PER_EMP = 10;

export function statNamed(raw: unknown): Stat | undefined {
  const name = lineOf(raw).toUpperCase();
  return name === 'BT' || name === 'BOD' ? 'BODY' : STATS.find((stat) => stat === name);
}

/** Cyberpunk RED and Fuzion share most of the stats' names, but they have WILL. */
export function namesStats(value: unknown): boolean {
  const named = STATS.filter((stat) => at(value, stat) !== undefined);
  return named.length > STATS.length / 2 && at(value, 'will') === undefined;
}

/** The numbers themselves, where other shapes have an object or a list under each stat. */
export function hasStats(value: unknown): boolean {
  return namesStats(value) && STATS.some((stat) => /string|number/.test(typeof at(value, stat)));
}

/** A loss that is not a number is handed on as the amount, so that the preview asks about it. */
export function humanityLoss(losses: unknown[]): FoundBoost {
  const unreadable = losses.find((loss) => !isBlank(loss) && numberIn(loss) === undefined);
  const points = losses.reduce<number>((total, loss) => total + (numberIn(loss) ?? 0), 0);
  const amount = unreadable ?? -Math.floor(points / HUMANITY_PER_EMP);
  return { name: 'Humanity loss', raises: 'EMP', amount, active: true };
}
