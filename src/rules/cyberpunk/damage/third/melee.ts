// Being hard to hit at arm's length. The text has no melee, so this is our stand-in.
import { rollsOf } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral } from '../../../core/numbers';
import { plus, type Term } from '../../../core/workings';
import { dodging } from '../../melee/states';
import type { CyberpunkFighter, CyberpunkScene, Resistance } from '../../scene';
import { guardBonus, guardingArt } from '../../sheet/styles';
import {
  chooseStance,
  type Defence,
  defenceOf,
  rollDifficulty,
  type Stance,
  shownDefence,
} from './defence';

/** What counts against a blow, and not against a shot. */
export function meleeGuard(fighter: CyberpunkFighter, stance: Stance): Term[] {
  if (stance === 'unaware') return [];
  const terms = [guardBonus(guardingArt(fighter.sheet)), dodging(fighter)];
  return terms.filter(({ value }) => value !== 0);
}

export function raised(defence: Defence, ...terms: Term[]): Defence {
  return { ...defence, fixed: plus(defence.fixed, ...terms) };
}

export function resistance({ actor, table }: CyberpunkScene, form: Form): Resistance {
  const stance = chooseStance(form, actor);
  const defence = raised(defenceOf(actor, stance, table), ...meleeGuard(actor, stance));
  return {
    isRolled: defence.addsDie,
    workings: [shownDefence(defence)],
    contest(roll, total, luck) {
      const difficulty = rollDifficulty(
        luck ? raised(defence, luck) : defence,
        rollsOf(actor, roll),
      );
      const words = `${numeral(total)} against ${numeral(difficulty.value)}`;
      return { margin: total - difficulty.value, words, workings: [difficulty] };
    },
  };
}
