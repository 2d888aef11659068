// The 40 boxes between fights: a box is a point, and Mortal wounds can still kill.

import type { Action, Plan } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import type { Form } from '../../../core/form';
import { sum, term } from '../../../core/workings';
import { chooseMedic, choosePlace, planTask, type Task } from '../../downtime/medic';
import type { Patient } from '../../downtime/patient';
import type { CyberpunkScene } from '../../scene';
import { heal, saveAction, withDamage } from './recovery';
import { BOXES, isDying, isMortal, woundsOf } from './wounds';

export function patientOf(scene: CyberpunkScene): Patient {
  const { actor } = scene;
  const wounds = woundsOf(actor);
  const refusal = `${actor.name} is dying, and must be stabilised by someone else first.`;
  return {
    boxes: wounds.damage,
    pointsPerBox: 1,
    care: wounds.care ?? {},
    emergency: isDying(wounds) ? { refusal, remedy: beStabilised(scene) } : undefined,
    dailySave: isMortal(wounds) ? saveAction(scene, 'days', 'Death save', ['death']) : undefined,
    correction: heal(actor),
    withCare: (care) => withWounds(actor, { classic: { ...wounds, care } }),
    healed(fighter, damage, care) {
      const awake = { ...woundsOf(fighter), stunned: false, care };
      return withWounds(fighter, { classic: withDamage(awake, damage) });
    },
    revived() {
      const alive = { damage: Math.min(wounds.damage, BOXES), killed: false };
      return withWounds(actor, {
        classic: { ...wounds, ...alive, stabilised: true, stunned: true },
      });
    },
  };
}

function beStabilised(scene: CyberpunkScene): Action {
  const { actor } = scene;
  const wounds = woundsOf(actor);
  const difficulty = sum('Difficulty', term('Total damage', wounds.damage));
  const finish: Task['finish'] = (stabilised) => ({
    summary: `${actor.name} is ${stabilised ? 'stabilised' : 'still dying'}`,
    patient: withWounds(actor, { classic: { ...wounds, stabilised } }),
  });
  const plan = (form: Form): Plan => {
    const medic = chooseMedic(scene, form, false);
    const modifiers = [choosePlace(form)];
    return planTask(form, { label: 'Stabilise', medic, difficulty, modifiers, finish });
  };
  return { id: 'be-stabilised', label: 'Be stabilised', note: `needs ${wounds.damage}`, plan };
}
