import { givenOrAsked } from '../../../common/asking';
import { declareLuck, spendLuck } from '../../../common/luck';
import { friendsElsewhere, type Named, seenAs } from '../../../common/target';
import type { Action, Outcome, Plan } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import { type Roll, spoken } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral, range } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { plus, sum, term, type Working } from '../../../core/workings';
import { type Check, dieNeeded, freeModifier, rollCheck } from '../../check';
import { choosePlace } from '../../downtime/medic';
import type { CyberpunkFighter, CyberpunkScene, Price } from '../../scene';
import { paying } from '../../scene';
import { bestMedicalSkill } from '../../sheet/skills';
import { lacksLimb } from '../../sheet/weapons';
import { checkBonus } from '../../skill-bonus';
import { planCheck } from '../../skill-roll';
import { statNow } from './stats';
import { isDying, woundsOf } from './wounds';

/** The actor tends someone else who is dying. Those within reach are offered first. */
export function stabilise(scene: CyberpunkScene): Action {
  const { actor } = scene;
  const priceFor = (patient?: Named): Price => scene.order.price(scene, { kind: 'tend', patient });
  const dying = scene.fighters.filter(
    (fighter) => fighter.id !== actor.id && isDying(woundsOf(fighter)),
  );
  // Whether a stranger is dying is not known until their phone answers.
  const patients = [...dying, ...(scene.strangers ? friendsElsewhere(scene) : [])]
    .map((patient) => ({ id: patient.id, label: patient.name, patient }))
    .sort((a, b) => Number(!priceFor(b.patient).refusal) - Number(!priceFor(a.patient).refusal));
  const choices = [...patients, { id: 'none', label: 'Someone else', patient: undefined }];
  const price = priceFor();
  const paid = { ...scene, actor: paying(price, actor) };
  const tech = statNow(actor, 'TECH');
  const terms = [...bestMedicalSkill(actor), ...price.modifiers];
  return {
    id: 'stabilise',
    label: 'Stabilise',
    note: price.note,
    needs: 'consciousness',
    refusal: lacksLimb(scene) ?? price.refusal,
    plan(form) {
      const { patient } = form.choose({ id: 'patient', label: 'Patient', choices });
      const place = choosePlace(form, { place: 'chip' });
      if (patient) {
        const care = checkBonus(scene, tech, [...terms, place]);
        return { ...planFor(paid, form, patient, care), refusal: priceFor(patient).refusal };
      }
      return {
        ...planCheck(paid, form, 'Stabilise', tech, ...terms, place),
        notes: ['The difficulty is their total damage. On a success they tap Mark stabilised.'],
      };
    },
  };
}

function planFor(scene: CyberpunkScene, form: Form, { id, name }: Named, care: Working): Plan {
  const luck = declareLuck(scene, form);
  const medic = spendLuck(scene.actor, luck.value);
  const bonus = plus(care, freeModifier(form), luck);
  const patient = scene.fighters.find((fighter) => fighter.id === id);
  const damage = patient && woundsOf(patient).damage;
  const attempt = (roll: Roll): Check => rollCheck(roll, 'Stabilise', bonus, damage);
  const chanceToReach = (toReach: number): number =>
    chanceOf((roll) => {
      const { total, fumbled } = attempt(roll);
      return !fumbled && total.value >= toReach;
    });
  const finish = ({ total, fumbled }: Check): Outcome => {
    const target = { id, name };
    if (fumbled) {
      const summary = patient ? `${name} is still dying` : `No help to ${name}`;
      return { summary, details: ['A 1 fails'], changed: [], seen: seenAs(target, 'noHelp') };
    }
    if (patient && patient.kind !== 'guest') return stabilised(patient, total.value);
    const words = `${numeral(total.value)} to stabilise`;
    const shot = { target, actionId: 'tended', words, values: { total: total.value } };
    return { summary: `${words} ${name}`, changed: [], shots: [shot] };
  };
  return {
    subtitle: name,
    workings: [bonus],
    ...(damage !== undefined && {
      workings: [bonus, sum('Difficulty', term('Total damage', damage))],
      verdict: dieNeeded(bonus.value, damage),
      odds: () => [{ label: 'To succeed', chance: chanceToReach(damage) }],
    }),
    resolve(roll) {
      const check = attempt(roll);
      const outcome = finish(check);
      return { ...outcome, workings: [check.total], changed: [medic, ...outcome.changed] };
    },
  };
}

/** The patient's half, from a medic's total. */
export function tended({ actor }: CyberpunkScene): Action {
  const plan = (form: Form): Plan => {
    const total = givenOrAsked(form, 'total', spoken('The medic’s total', -99, 199, range(13, 26)));
    return { resolve: (roll) => ({ ...stabilised(actor, total.ask(roll)), workings: [] }) };
  };
  return { id: 'tended', label: 'Be stabilised', plan };
}

function stabilised(patient: CyberpunkFighter, total: number): Outcome {
  const { name } = patient;
  const wounds = woundsOf(patient);
  const noHelp = { changed: [], seen: seenAs(patient, 'noHelp') };
  if (!isDying(wounds)) return { summary: `Stabilising does nothing for ${name}`, ...noHelp };
  const details = [`${numeral(total)} against ${wounds.damage}`];
  if (total < wounds.damage) return { summary: `${name} is still dying`, details, ...noHelp };
  return {
    summary: `${name} is stabilised`,
    details,
    changed: [withWounds(patient, { classic: { ...wounds, stabilised: true } })],
    seen: seenAs(patient, 'helped'),
  };
}
