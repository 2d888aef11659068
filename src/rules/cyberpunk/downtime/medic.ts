// A medic's roll between fights, where it takes no turn.

import { isAble } from '../../common/able';
import { declareLuck, spendLuck } from '../../common/luck';
import type { Outcome, Plan } from '../../contracts/action';
import { rollsOf } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, signed } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import { plus, sum, type Term, term, type Working } from '../../core/workings';
import { type Check, dieNeeded, freeModifier, rollCheck } from '../check';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import { LIMITS } from '../sheet/sheet';
import { SKILL_NAMES, skill, skillTerms } from '../sheet/skills';
import { checkBonus } from '../skill-bonus';
import type { MedicalSkill } from './stored';

export interface Medic {
  name: string;
  skill: MedicalSkill;
  bonus: Working;
  /** One whose sheet is on this phone, with any Luck spent. */
  after?: CyberpunkFighter;
}

const SKILLS: MedicalSkill[] = ['firstaid', 'medicaltech'];

const PLACES = [
  { id: 'anywhere', label: 'Anywhere', value: 0 },
  { id: 'ambulance', label: 'Ambulance', value: 3 },
  { id: 'cryotank', label: 'Cryotank', value: 3 },
  { id: 'hospital', label: 'Hospital', value: 5 },
];

/** Only the best place counts, so it is one choice. */
export function choosePlace(form: Form, shown: { place?: 'chip' } = {}): Term {
  const choices = PLACES.map((place) => ({ ...place, note: signed(place.value) }));
  const { label, value } = form.choose({ id: 'where', label: 'Place', choices, ...shown });
  return term(label, value);
}

/** Anyone at this phone who is able, or someone who is known by their numbers. */
export function chooseMedic(scene: CyberpunkScene, form: Form, mayBeOneself: boolean): Medic {
  const { actor } = scene;
  const isOffered = (fighter: CyberpunkFighter): boolean =>
    fighter.id === actor.id ? mayBeOneself : fighter.kind === actor.kind;
  const atHand = scene.fighters
    .filter((fighter) => fighter.kind !== 'guest' && isOffered(fighter) && isAble(scene, fighter))
    .map((fighter) => ({ id: fighter.id, label: fighter.name, fighter }));
  const choices = [...atHand, { id: 'other', label: 'Someone else', fighter: undefined }];
  const field = { id: 'medic', label: 'Medic', choices, remember: true, clears: ['with', 'luck'] };
  const { fighter } = form.choose(field);
  return fighter ? fromSheet({ ...scene, actor: fighter }, form) : fromNumbers(form);
}

function fromSheet(scene: CyberpunkScene, form: Form): Medic {
  const { actor, damage } = scene;
  const levelOf = (id: MedicalSkill): Term => skill(actor.sheet, id);
  const isDoctor = levelOf('medicaltech').value > 0;
  const choices = (isDoctor ? SKILLS.toReversed() : SKILLS.slice(0, 1)).map((id) => ({
    id,
    label: SKILL_NAMES[id],
    note: `level ${levelOf(id).value}`,
  }));
  const { id } = form.choose({ id: 'with', label: 'Skill', choices });
  const luck = declareLuck(scene, form);
  const bonus = plus(checkBonus(scene, damage.stat(actor, 'TECH'), skillTerms(actor, id)), luck);
  return { name: actor.name, skill: id, bonus, after: spendLuck(actor, luck.value) };
}

function fromNumbers(form: Form): Medic {
  const choices = SKILLS.map((id) => ({ id, label: SKILL_NAMES[id] }));
  const kept = { remember: true };
  const { id, label } = form.choose({ id: 'theirSkill', label: 'Their skill', choices, ...kept });
  const tech = form.number({
    id: 'tech',
    label: 'Their TECH',
    ...LIMITS.stat,
    initial: 6,
    ...kept,
  });
  const level = form.number({ id: 'level', label: 'Level', ...LIMITS.skill, initial: 4, ...kept });
  const name = form.text({ id: 'name', label: 'Their name', place: 'chip', ...kept });
  const bonus = sum('Add to the d10', term('TECH', tech), term(label, level));
  return { name: name || 'The medic', skill: id, bonus };
}

export interface Task {
  label: string;
  medic: Medic;
  difficulty: Working;
  modifiers?: Term[];
  finish(succeeds: boolean): { summary: string; patient: CyberpunkFighter };
}

export function planTask(form: Form, task: Task): Plan {
  const { label, medic, difficulty, modifiers = [] } = task;
  const bonus = plus(medic.bonus, ...modifiers, freeModifier(form));
  const succeeds = ({ total, fumbled }: Check): boolean =>
    !fumbled && total.value >= difficulty.value;
  const chance = (): number => chanceOf((roll) => succeeds(rollCheck(roll, label, bonus)));
  return {
    subtitle: `${difficulty.value} to reach`,
    workings: [bonus, difficulty],
    verdict: dieNeeded(bonus.value, difficulty.value),
    odds: () => [{ label: 'To succeed', chance: chance() }],
    resolve(roll): Outcome {
      const medicsRoll = medic.after ? rollsOf(medic.after, roll) : roll;
      const check = rollCheck(medicsRoll, label, bonus, difficulty.value);
      const { summary, patient } = task.finish(succeeds(check));
      const against = `${numeral(check.total.value)} against ${difficulty.value}`;
      return {
        summary,
        details: [check.fumbled ? 'A 1 fails' : against],
        workings: [check.total, difficulty],
        changed: withMedic(patient, medic),
      };
    },
  };
}

/** One who treats their own wounds is both. */
function withMedic(patient: CyberpunkFighter, { after }: Medic): CyberpunkFighter[] {
  if (after?.id !== patient.id) return after ? [after, patient] : [patient];
  return [spendLuck(patient, after.condition.luckSpent - patient.condition.luckSpent)];
}
