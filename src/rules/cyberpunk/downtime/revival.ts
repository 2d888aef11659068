// The death state, and the roll that brings someone back from it.

import type { Action, Plan } from '../../contracts/action';
import { d10, type Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import { counted } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import { minus, sum, term } from '../../core/workings';
import type { CyberpunkScene } from '../scene';
import type { Patient } from './patient';

const STATES_A_MINUTE = 2;
const FINAL = 10;

export function revive({ actor }: CyberpunkScene, patient: Patient): Action {
  const plan = (form: Form): Plan => {
    const field = { id: 'minutes', label: 'Minutes dead', min: 0, max: FINAL / STATES_A_MINUTE };
    const minutes = form.number({ ...field, initial: 1 });
    const state = minutes * STATES_A_MINUTE;
    const toBeat = sum(
      'Roll over',
      term(`Death state after ${counted(minutes, 'minute')}`, state),
      ...(patient.revivalPenalty ? [minus(patient.revivalPenalty)] : []),
    );
    const fails = (face: number): boolean => face <= toBeat.value;
    const rollDie = (roll: Roll): number => roll({ ...d10('Revive'), fails });
    const hopeless = state === FINAL ? 'Death state 10 is final.' : 'No die is high enough.';
    return {
      subtitle: `death state ${state}`,
      refusal: toBeat.value >= FINAL ? hopeless : undefined,
      workings: [toBeat],
      odds: () => [{ label: 'To revive', chance: chanceOf((roll) => !fails(rollDie(roll))) }],
      resolve(roll) {
        const face = rollDie(roll);
        return {
          summary: `${actor.name} is ${fails(face) ? 'still dead' : 'revived, and stable'}`,
          details: [`Needs over ${toBeat.value}: rolled ${face}`],
          workings: [toBeat],
          changed: fails(face) ? [] : [patient.revived()],
        };
      },
    };
  };
  return { id: 'resuscitate', label: 'Revive', note: 'by death state', plan };
}
