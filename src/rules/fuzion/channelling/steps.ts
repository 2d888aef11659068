// The five steps of working magic, as rolls.

import type { Table } from '../../contracts/table';
import type { Roll } from '../../core/dice';
import { chanceOf } from '../../core/odds';
import type { Working } from '../../core/workings';
import { rollCheck } from '../check';

export interface SpellStep {
  bonus: Working;
  difficulty: number;
}

export interface Spell {
  /** Recollect and then improvise: the first success is enough. Empty for a known spell. */
  finding: SpellStep[];
  /** Conjure, form and cast, where they apply: each must succeed. */
  weaving: SpellStep[];
}

interface Casting {
  rolls: { total: Working; difficulty: number }[];
  failedAt: string | undefined;
  /** The spell was found, so the Power is gone whether it works or not. */
  woven: boolean;
}

export function attempt({ finding, weaving }: Spell, table: Table, roll: Roll): Casting {
  const rolls: Casting['rolls'] = [];
  const passes = ({ bonus, difficulty }: SpellStep): boolean => {
    const total = rollCheck(roll, table, bonus.label, bonus, difficulty);
    rolls.push({ total, difficulty });
    return total.value >= difficulty;
  };
  if (finding.length > 0 && !finding.some(passes)) {
    return { rolls, failedAt: finding.at(-1)?.bonus.label, woven: false };
  }
  return { rolls, failedAt: weaving.find((step) => !passes(step))?.bonus.label, woven: true };
}

/** The rolls are independent, so each is walked alone. */
export function chanceToWork({ finding, weaving }: Spell, table: Table): number {
  const toPass = ({ bonus, difficulty }: SpellStep): number =>
    chanceOf((roll) => rollCheck(roll, table, bonus.label, bonus).value >= difficulty);
  const toMiss = finding.reduce((chance, step) => chance * (1 - toPass(step)), 1);
  const toFind = finding.length > 0 ? 1 - toMiss : 1;
  return weaving.reduce((chance, step) => chance * toPass(step), toFind);
}
