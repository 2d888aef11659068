// Effects that count against one foe alone, as a lost facedown does.

import { effectsOn } from '../../common/effects';
import type { Named } from '../../common/target';
import type { Form } from '../../core/form';
import { signed } from '../../core/numbers';
import { type Term, term } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';

/** Stands for a foe whom the phone does not know. */
export const UNNAMED_FOE = 'unnamed';

/** The phone cannot tell whether the target is an unnamed foe, so that is a chip to tap. */
export function againstFoes(form: Form, attacker: CyberpunkFighter, targets: Named[]): Term[] {
  const effects = effectsOn(attacker);
  const choices = effects
    .filter(({ against }) => against === UNNAMED_FOE)
    .map((effect) => ({
      ...effect,
      label: `${effect.name} ${signed(effect.bonuses[0]?.amount ?? 0)}`,
      common: true,
    }));
  const chosen = choices.length > 0 ? form.toggles({ id: 'foe', label: 'Foe', choices }) : [];
  // One roll takes the penalty once, however many such foes a blast would catch.
  const named = effects.find(({ against }) => targets.some(({ id }) => id === against));
  return (named ? [named] : chosen).flatMap(({ name, bonuses }) =>
    bonuses.map(({ amount }) => term(name, amount)),
  );
}
