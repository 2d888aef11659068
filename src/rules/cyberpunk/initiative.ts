import type { Action, Outcome } from '../action';
import { d10, type Roll, spoken } from '../core/dice';
import { numeral, range } from '../core/numbers';
import { named, plus, sum, type Term, term, type Working } from '../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from './scene';

const ENTRY = [
  { id: 'die', label: 'The die' },
  { id: 'total', label: 'The total' },
];

/** Initiative by the table's damage rules: from a d10, or from a total that is called out. */
export function initiativeAction(
  scene: CyberpunkScene,
  settle: (total: number) => { fighter: CyberpunkFighter; words?: string },
  extra: Term[] = [],
): Action {
  const [first = term('Nothing', 0), ...rest] = scene.damage.initiativeTerms(scene.actor);
  const bonus = sum('Add to the d10', first, ...rest, ...extra);
  const rolled = (roll: Roll): Working =>
    plus(named('Initiative', bonus), term('d10', roll(d10('Initiative'))));
  const called = (roll: Roll): Working => {
    const likely = range(bonus.value + 1, bonus.value + 10);
    return sum(
      'Initiative',
      term('Called out', roll(spoken('Initiative total', -99, 199, likely))),
    );
  };
  const outcome = (total: Working): Outcome => {
    const { fighter, words } = settle(total.value);
    const summary = `Initiative ${numeral(total.value)}`;
    return {
      summary: words ? `${summary}: ${words}` : summary,
      workings: [total],
      changed: [fighter],
    };
  };
  return {
    id: 'initiative',
    label: 'Roll initiative',
    plan(form) {
      const entry = form.choose({ id: 'entry', label: 'Enter', choices: ENTRY, remember: true });
      const total = entry.id === 'die' ? rolled : called;
      return { workings: [bonus], resolve: (roll) => outcome(total(roll)) };
    },
  };
}
