// The nine stats, as other tools name and store them.
import { STATS, type Stat } from '../../rules/cyberpunk/sheet/sheet';
import { atAny, lineOf } from './loose';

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
