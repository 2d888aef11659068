import type { Wounds } from '../../condition';
import { numeral } from '../../core/numbers';
import type { Status } from '../../core/shapes';
import { withWounds } from '../../fighter';
import { DEAD, DYING, isDying, isUnconscious, UNCONSCIOUS, UNHURT } from '../hits-and-stun';
import type { FuzionFighter } from '../scene';

export type Harm = NonNullable<Wounds['tranzfuzion']>;

export const UNHARMED: Harm = { hitsLost: 0, stunLost: 0, penalty: 0, bleeding: 0, dead: false };

export function harmOf(fighter: FuzionFighter): Harm {
  return fighter.condition.wounds.tranzfuzion ?? UNHARMED;
}

export function withHarm(fighter: FuzionFighter, change: Partial<Harm>): FuzionFighter {
  return withWounds(fighter, { tranzfuzion: { ...harmOf(fighter), ...change } });
}

export function criticalWords({ penalty, bleeding }: Pick<Harm, 'penalty' | 'bleeding'>): string[] {
  return [
    ...(penalty > 0 ? [`${numeral(-penalty)} to rolls`] : []),
    ...(bleeding > 0 ? [`bleeding ${bleeding}`] : []),
  ];
}

export function statusOf(fighter: FuzionFighter): Status {
  const { sheet } = fighter;
  const harm = harmOf(fighter);
  if (harm.dead) return DEAD;
  const told = ({ state, label }: Status, penalty = 0): Status => ({
    state,
    label: [label, ...criticalWords({ penalty, bleeding: harm.bleeding })].join(', '),
  });
  if (isDying(sheet, harm)) return told(DYING);
  if (isUnconscious(sheet, harm)) return told(UNCONSCIOUS);
  if (harm.hitsLost + harm.stunLost + harm.penalty + harm.bleeding === 0) return UNHURT;
  return told({ state: 'hurt', label: harm.hitsLost > 0 ? 'Injured' : 'Shaken' }, harm.penalty);
}
