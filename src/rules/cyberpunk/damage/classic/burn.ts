// An incendiary round that wounds goes on burning: 1d6 in the next turn, and 1d6/2 in the one after.
import { effectOn, withEffect, withoutEffects } from '../../../common/effects';
import type { Effect } from '../../../contracts/effect';
import { d6, type Roll } from '../../../core/dice';
import { atLeast, minus, sum, term, type Working } from '../../../core/workings';
import type { CyberpunkFighter } from '../../scene';
import { btm } from '../../sheet/stats';

interface Stage {
  effect: Effect;
  dice: string;
  divisor: number;
}

const BLAZING: Stage = {
  effect: { id: 'burning', name: 'Burning', bonuses: [], isShown: true },
  dice: '1d6',
  divisor: 1,
};
const DYING_DOWN: Stage = {
  effect: { id: 'smouldering', name: 'Smouldering', bonuses: [], isShown: true },
  dice: '1d6/2',
  divisor: 2,
};
const STAGES = [BLAZING, DYING_DOWN];

export const ALIGHT_WORDS = `Burning: ${BLAZING.dice} next turn, then ${DYING_DOWN.dice}`;

/** Fires do not add up: a new one starts again. */
export function setAlight(fighter: CyberpunkFighter): CyberpunkFighter {
  return withEffect(putOut(fighter), BLAZING.effect);
}

export interface Burn {
  /** "Burn, 1d6". */
  label: string;
  /** It is inside the armour, so only BTM counts against it. */
  damage(roll: Roll): Working;
  /** The fighter with the fire one stage on. */
  after: CyberpunkFighter;
}

export function burnOf(fighter: CyberpunkFighter): Burn | undefined {
  const stage = STAGES.find(({ effect }) => effectOn(fighter, effect.id));
  if (!stage) return undefined;
  const out = putOut(fighter);
  return {
    label: `Burn, ${stage.dice}`,
    damage(roll) {
      const dealt = term(stage.dice, Math.ceil(roll(d6('Burn')) / stage.divisor));
      return atLeast(sum('Burn', dealt, minus(term('BTM', btm(fighter).value))), 1);
    },
    after: stage === BLAZING ? withEffect(out, DYING_DOWN.effect) : out,
  };
}

function putOut(fighter: CyberpunkFighter): CyberpunkFighter {
  return withoutEffects(fighter, ({ id }) => STAGES.some(({ effect }) => effect.id === id));
}
