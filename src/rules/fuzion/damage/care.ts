// First aid, rest and corrections by hand, which every damage system needs.
import { isAble } from '../../common/able';
import { type Action, instant, type Outcome, type Plan } from '../../contracts/action';
import { spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { hindrance, paying, phaseAction } from '../order/time';
import type { FuzionFighter, FuzionScene } from '../scene';
import { bestTraining } from '../sheet/skills';
import { planCheck } from '../skill-roll';

export interface Treatment {
  label: string;
  difficulty: number;
  /** Ends the summary: "the bleeding stops". */
  result: string;
  cure(patient: FuzionFighter): FuzionFighter;
}

/** The scene's actor is the patient. The medic's sheet is on this phone, or they call a total. */
export function treat(scene: FuzionScene, treatment: Treatment): Action {
  const { actor, damage, table } = scene;
  const { label, difficulty, result, cure } = treatment;
  const plan = (form: Form): Plan => {
    const medics = scene.fighters.filter((fighter) => isAble(scene, fighter));
    const { id } = form.choose({
      id: 'medic',
      label: 'Medic',
      choices: [
        ...medics.map(({ id, name }) => ({ id, label: name })),
        { id: 'spoken', label: 'Someone else' },
      ],
      initial: medics.some(({ id }) => id === actor.id) ? actor.id : 'spoken',
    });
    const medic = medics.find((fighter) => fighter.id === id);
    if (!medic) return spokenTreatment(actor, treatment);

    const rating = {
      ...bestTraining(medic.sheet, ['firstaid', 'surgery'], 'TECH'),
      modifiers: damage.penalties(medic, table),
    };
    const success = (roller: FuzionFighter): Outcome => ({
      summary: result,
      changed: [cure(roller.id === actor.id ? roller : actor)],
    });
    const tending = { ...scene, actor: medic };
    const price = scene.order.phasePrice(tending);
    const paid = { ...scene, actor: paying(price, medic) };
    const check = planCheck(paid, form, { label, rating, difficulty, success });
    return {
      ...check,
      refusal: hindrance(tending) ?? price.refusal,
      notes: [price.warning ?? `It takes ${medic.name} ${price.note ?? 'an action'}.`],
      resolve: (roll) => ({ ...check.resolve(roll), clock: price.clock }),
    };
  };
  return { id: 'treat', label, note: `against ${difficulty}`, plan };
}

function spokenTreatment(patient: FuzionFighter, treatment: Treatment): Plan {
  const { label, difficulty, result, cure } = treatment;
  const request = spoken('The medic’s total', -99, 199, range(difficulty - 6, difficulty + 7));
  return {
    resolve(roll) {
      const total = roll(request);
      const versus = `${label}: ${numeral(total)} against ${difficulty}`;
      if (total < difficulty) return { summary: `${versus}, failure`, workings: [], changed: [] };
      return { summary: `${versus}, ${result}`, workings: [], changed: [cure(patient)] };
    },
  };
}

/** A Recover takes a phase. The unconscious have no actions to pay with, and rest for nothing. */
export function recover(scene: FuzionScene, rest: (fighter: FuzionFighter) => Outcome): Action {
  if (isAble(scene, scene.actor)) return phaseAction(scene, 'recover', 'Recover', rest);
  return instant('recover', 'Recover', () => rest(scene.actor));
}

/** `cared` is the patient with the day's healing marked. A day also outlasts any fight. */
export function dayOfCare(cared: FuzionFighter, regained: string[], isDying: boolean): Action {
  const changed = [{ ...cared, place: {} }];
  const summary = `A day of care: ${regained.join(', ')}`;
  return {
    ...instant('care', 'A day of care', () => ({ summary, changed })),
    refusal: isDying ? `${cared.name} is dying, and must be stabilised first.` : undefined,
  };
}

export function healFully(healed: FuzionFighter): Action {
  return instant('heal', 'Heal fully', () => ({ summary: 'Healed fully', changed: [healed] }));
}
