import type { Action, Outcome } from '../contracts/action';
import { type Fighter, withPlace } from '../contracts/fighter';
import { type DiceRequest, limitsOf, type Roll, spoken } from '../core/dice';
import { numeral, range } from '../core/numbers';
import { named, plus, sum, term, type Working } from '../core/workings';

const ENTRY = [
  { id: 'roll', label: 'The roll' },
  { id: 'total', label: 'The total' },
];

/** Gives the fighter their place in the turn. `words` end the summary. */
export type Settle = (total: number) => { fighter: Fighter; words?: string };

/** Initiative from the dice and a bonus, or from a total that is called out. */
export function rollInitiative(
  request: DiceRequest,
  diceName: string,
  bonus: Working,
  settle: Settle,
): Action {
  const { label } = request;
  const rolled = (roll: Roll): Working => plus(named(label, bonus), term(diceName, roll(request)));
  const called = (roll: Roll): Working => {
    const { min, max } = limitsOf(request);
    const likely = range(bonus.value + min, bonus.value + max);
    return sum(label, term('Called out', roll(spoken('Initiative total', -99, 199, likely))));
  };
  const outcome = (total: Working): Outcome => {
    const { fighter, words } = settle(total.value);
    const summary = `${label} ${numeral(total.value)}`;
    return {
      summary: words ? `${summary}: ${words}` : summary,
      workings: [total],
      // A lone player's new turn starts here.
      changed: [withPlace(fighter, { defending: false })],
    };
  };
  return {
    id: 'initiative',
    label: 'Roll initiative',
    isAnyTime: true,
    plan(form) {
      const entry = form.choose({ id: 'entry', label: 'Enter', choices: ENTRY, remember: true });
      const total = entry.id === 'roll' ? rolled : called;
      return { workings: [bonus], resolve: (roll) => outcome(total(roll)) };
    },
  };
}
