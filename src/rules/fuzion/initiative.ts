import type { Action, Outcome, Plan } from '../action';
import { limitsOf, type Roll, spoken } from '../core/dice';
import type { Form } from '../core/form';
import { numeral, range } from '../core/numbers';
import { sum, term, type Working } from '../core/workings';
import { checkDice, diceName, rollCheck } from './check';
import type { FuzionFighter, FuzionScene } from './scene';
import { stat } from './stats';

const ENTRY = [
  { id: 'dice', label: 'The dice' },
  { id: 'total', label: 'The total' },
];

/** REF + the dice, or a total that is called out. */
export function initiativeAction(
  { actor, table }: FuzionScene,
  settle: (total: number) => FuzionFighter,
): Action {
  const label = 'Initiative';
  const bonus = sum(`Add to the ${diceName(table)}`, stat(actor.sheet, 'REF'));
  const rolled = (roll: Roll): Working => rollCheck(roll, table, label, bonus);
  const called = (roll: Roll): Working => {
    const { min, max } = limitsOf(checkDice(table, label));
    const likely = range(bonus.value + min, bonus.value + max);
    return sum(label, term('Called out', roll(spoken('Initiative total', 0, 199, likely))));
  };
  const outcome = (total: Working): Outcome => ({
    summary: `${label} ${numeral(total.value)}`,
    workings: [total],
    changed: [settle(total.value)],
  });
  const plan = (form: Form): Plan => {
    const entry = form.choose({ id: 'entry', label: 'Enter', choices: ENTRY, remember: true });
    const total = entry.id === 'dice' ? rolled : called;
    return { workings: [bonus], resolve: (roll) => outcome(total(roll)) };
  };
  return { id: 'initiative', label: 'Roll initiative', plan };
}
