// The nine stats, as other tools name and store them.
import { STATS, type Stat } from '../../rules/cyberpunk/sheet/sheet';
import type { FoundBoost } from './found';
import { atAny, isBlank, lineOf } from './loose';
import { numberIn } from './remarks';

const HUMANITY_PER_EMP = 10;

/** Beside each stat's own name. */
const SPELLINGS: Record<Stat, string[]> = {
  INT: ['INTELLIGENCE'],
  REF: ['REFLEX', 'REFLEXES'],
  TECH: ['TEC', 'TECHNICAL'],
  COOL: ['CL'],
  ATTR: ['ATT', 'ATTRACTIVENESS'],
  LUCK: ['LK'],
  MA: ['MOVE', 'MOVEMENT'],
  BODY: ['BT', 'BOD', 'BODYTYPE'],
  EMP: ['EMPATHY'],
};

export function statNamed(raw: unknown): Stat | undefined {
  const name = lineOf(raw).toUpperCase();
  return STATS.find((stat) => stat === name || SPELLINGS[stat].includes(name));
}

export function statIn(stats: unknown, stat: Stat): unknown {
  return atAny(stats, stat, ...SPELLINGS[stat]);
}

/** Cyberpunk RED and Fuzion share most of the stats' names, but they have WILL. */
export function namesStats(value: unknown): boolean {
  const named = STATS.filter((stat) => statIn(value, stat) !== undefined);
  return named.length > STATS.length / 2 && atAny(value, 'will', 'willpower') === undefined;
}

/** The numbers themselves, where other shapes have an object or a list under each stat. */
export function hasStats(value: unknown): boolean {
  return (
    namesStats(value) && STATS.some((stat) => /string|number/.test(typeof statIn(value, stat)))
  );
}

/** A loss that is not a number is handed on as the amount, so that the preview asks about it. */
export function humanityLoss(losses: unknown[]): FoundBoost {
  const unreadable = losses.find((loss) => !isBlank(loss) && numberIn(loss) === undefined);
  const points = losses.reduce<number>((total, loss) => total + (numberIn(loss) ?? 0), 0);
  const amount = unreadable ?? -Math.floor(points / HUMANITY_PER_EMP);
  return { name: 'Humanity loss', raises: 'EMP', amount, active: true };
}
