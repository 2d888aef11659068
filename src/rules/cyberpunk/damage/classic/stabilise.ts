import { declareLuck, spendLuck } from '../../../common/luck';
import type { Action, Plan } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import type { Roll } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { plus, sum, term, type Working } from '../../../core/workings';
import { type Check, dieNeeded, freeModifier, rollCheck } from '../../check';
import type { CyberpunkFighter, CyberpunkScene, Price } from '../../scene';
import { bestMedicalSkill } from '../../sheet/skills';
import { lacksLimb, paying } from '../../sheet/weapons';
import { planCheck } from '../../skill-roll';
import { statNow } from './stats';
import { isDying, woundsOf } from './wounds';

/** The actor tends someone else who is dying. Those within reach are offered first. */
export function stabilise(scene: CyberpunkScene): Action {
  const { actor } = scene;
  const priceFor = (patient?: CyberpunkFighter): Price =>
    scene.order.price(scene, { kind: 'tend', patient });
  const patients = scene.fighters
    .filter((fighter) => fighter.id !== actor.id && isDying(woundsOf(fighter)))
    .map((patient) => ({ id: patient.id, label: patient.name, patient }))
    .sort((a, b) => Number(!priceFor(b.patient).refusal) - Number(!priceFor(a.patient).refusal));
  const choices = [...patients, { id: 'none', label: 'Someone else', patient: undefined }];
  const price = priceFor();
  const paid = { ...scene, actor: paying(price, actor) };
  const tech = statNow(actor, 'TECH');
  const terms = [bestMedicalSkill(actor.sheet), ...price.modifiers];
  return {
    id: 'stabilise',
    label: 'Stabilise',
    note: price.note,
    needs: 'consciousness',
    refusal: lacksLimb(scene) ?? price.refusal,
    plan(form) {
      const { patient } = form.choose({ id: 'patient', label: 'Patient', choices });
      if (patient) {
        const care = sum('Add to the d10', tech, ...terms);
        return { ...planFor(paid, form, patient, care), refusal: priceFor(patient).refusal };
      }
      return {
        ...planCheck(paid, form, 'Stabilise', tech, ...terms),
        notes: ['The difficulty is their total damage. On a success they tap Mark stabilised.'],
      };
    },
  };
}

function planFor(
  scene: CyberpunkScene,
  form: Form,
  patient: CyberpunkFighter,
  care: Working,
): Plan {
  const { actor } = scene;
  const wounds = woundsOf(patient);
  const luck = declareLuck(scene, form);
  const bonus = plus(care, freeModifier(form), luck);
  const attempt = (roll: Roll): Check => rollCheck(roll, 'Stabilise', bonus, wounds.damage);
  const succeeds = ({ total, fumbled }: Check): boolean => !fumbled && total.value >= wounds.damage;
  return {
    subtitle: patient.name,
    workings: [bonus, sum('Difficulty', term('Total damage', wounds.damage))],
    verdict: dieNeeded(bonus.value, wounds.damage),
    odds: () => [{ label: 'To succeed', chance: chanceOf((roll) => succeeds(attempt(roll))) }],
    resolve(roll) {
      const check = attempt(roll);
      const stabilised = succeeds(check);
      const medic = spendLuck(actor, luck.value);
      const versus = `${numeral(check.total.value)} against ${wounds.damage}`;
      return {
        summary: `${patient.name} is ${stabilised ? 'stabilised' : 'still dying'}`,
        details: [check.fumbled ? 'A 1 fails' : versus],
        workings: [check.total],
        changed: [medic, withWounds(patient, { classic: { ...wounds, stabilised } })],
      };
    },
  };
}
