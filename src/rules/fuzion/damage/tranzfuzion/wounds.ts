import { withWounds } from '../../../contracts/fighter';
import type { Status } from '../../../core/shapes';
import type { FuzionFighter } from '../../scene';
import { hits } from '../../sheet/stats';
import { isDying, isUnconscious } from '../hits-and-stun';
import { DEAD, DYING, qualified, toRolls, UNCONSCIOUS, UNHURT } from '../status';
import type { TranzfuzionWounds } from './stored';

export const UNHARMED: TranzfuzionWounds = {
  hitsLost: 0,
  stunLost: 0,
  penalty: 0,
  criticals: undefined,
  bleeding: 0,
  dead: false,
};

/** The share of Hits or of Stun lost, which start equal. */
const NEARLY_OUT = 0.8;

export function woundsOf(fighter: FuzionFighter): TranzfuzionWounds {
  return fighter.condition.wounds.tranzfuzion ?? UNHARMED;
}

export function withHarm(
  fighter: FuzionFighter,
  change: Partial<TranzfuzionWounds>,
): FuzionFighter {
  return withWounds(fighter, { tranzfuzion: { ...woundsOf(fighter), ...change } });
}

/** The worst counts. */
export function penaltyOf({ penalty, criticals = [] }: TranzfuzionWounds): number {
  return Math.max(penalty, ...criticals);
}

/** Criticals go with the last Hit lost. */
export function withHitsLost(fighter: FuzionFighter, hitsLost: number): FuzionFighter {
  if (hitsLost > 0) return withHarm(fighter, { hitsLost });
  return withHarm(fighter, { ...UNHARMED, stunLost: woundsOf(fighter).stunLost });
}

export function criticalWords({
  penalty,
  bleeding,
}: Pick<TranzfuzionWounds, 'penalty' | 'bleeding'>): string[] {
  return [toRolls(penalty), bleeding > 0 && `bleeding ${bleeding}`].filter(
    (word) => word !== false,
  );
}

export function statusOf(fighter: FuzionFighter): Status {
  const { sheet } = fighter;
  const harm = woundsOf(fighter);
  if (harm.dead) return DEAD;
  const penalty = penaltyOf(harm);
  const bleeding = criticalWords({ ...harm, penalty: 0 });
  if (isDying(sheet, harm)) return qualified(DYING, ...bleeding);
  if (isUnconscious(sheet, harm)) return qualified(UNCONSCIOUS, ...bleeding);
  if (harm.hitsLost + harm.stunLost + penalty + harm.bleeding === 0) return UNHURT;
  const label = harm.hitsLost > 0 ? 'Injured' : 'Shaken';
  const isNearlyOut = Math.max(harm.hitsLost, harm.stunLost) >= NEARLY_OUT * hits(sheet).value;
  return qualified(
    { state: 'hurt', label },
    ...criticalWords({ ...harm, penalty }),
    isNearlyOut && 'nearly out',
  );
}
