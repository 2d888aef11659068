// A monoblade does double on a natural 10, and breaks on a 1.

import { seenAs } from '../../../common/target';
import type { Outcome } from '../../../contracts/action';
import type { Form } from '../../../core/form';
import type { Aim } from '../../attack/aim';
import { LOADS } from '../../sheet/loads';
import { broken } from '../../sheet/trouble';
import type { Power } from './blow';

const NATURAL_TEN = { id: 'on', label: 'Natural 10: double', common: true };

export function isMono({ load }: Power): boolean {
  return load === LOADS.mono;
}

export function onNaturalTen(power: Power): Power {
  return isMono(power) ? { ...power, isDoubled: true } : power;
}

/** For damage that is rolled apart from its attack. */
export function chooseDoubled(form: Form, power: Power): Power {
  if (!isMono(power)) return power;
  const chosen = form.toggles({ id: 'doubled', label: 'Attack roll', choices: [NATURAL_TEN] });
  return chosen.length > 0 ? onNaturalTen(power) : power;
}

/** The settings that `chooseDoubled` reads. */
export function doubledValues(power: Power): { doubled?: string[] } {
  return power.isDoubled ? { doubled: [NATURAL_TEN.id] } : {};
}

/** In place of the fumble table. */
export function shattered({ after, weapon, target }: Aim): Outcome {
  const name = weapon.name || 'Weapon';
  return {
    summary: `Fumble: ${name} breaks`,
    changed: [broken(after, weapon)],
    seen: seenAs(target.who, 'miss'),
  };
}
