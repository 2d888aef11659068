// The defender's side of an opposed melee roll.
import type { Form } from '../../../core/form';
import { sum, type Term, type Working } from '../../../core/workings';
import type { CyberpunkFighter } from '../../scene';
import type { CyberpunkSheet, SkillId } from '../../sheet/sheet';
import { bestUnarmedSkill, skill } from '../../sheet/skills';
import { statNow } from './stats';
import type { Opposition } from './to-hit';
import { isDown, woundsOf } from './wounds';

/** The best first. */
function defenceSkills(sheet: CyberpunkSheet): (Term & { id: SkillId })[] {
  const ids: SkillId[] = ['dodge', 'melee', bestUnarmedSkill(sheet), 'fencing', 'athletics'];
  const skills = ids.map((id) => ({ id, ...skill(sheet, id) }));
  const known = skills.filter(({ value }) => value > 0);
  return known.length > 0 ? known.sort((a, b) => b.value - a.value) : skills.slice(0, 1);
}

export function bestDefence(fighter: CyberpunkFighter): Working {
  return sum('Melee defence', statNow(fighter, 'REF'), ...defenceSkills(fighter.sheet).slice(0, 1));
}

export function chooseDefence(
  form: Form,
  defender: CyberpunkFighter,
  ...extras: Term[]
): Opposition {
  if (isDown(woundsOf(defender))) return { kind: 'helpless' };
  const choices = defenceSkills(defender.sheet).map((own) => ({
    id: own.id,
    label: `${own.label} ${own.value}`,
    own,
  }));
  const { own } = form.choose({ id: 'defence', label: 'Defends with', choices, place: 'chip' });
  const bonus = sum('Defence, before the d10', statNow(defender, 'REF'), own, ...extras);
  return { kind: 'roll', bonus, by: defender };
}
