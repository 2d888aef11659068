// The defender's side of an opposed melee roll.
import { bonusesTo } from '../../../common/effects';
import type { Form } from '../../../core/form';
import { sum, type Term, type Working } from '../../../core/workings';
import type { CyberpunkFighter } from '../../scene';
import type { SkillId } from '../../sheet/sheet';
import { bestUnarmedSkill, skill, skillTerms, skillTotal } from '../../sheet/skills';
import { statNow } from './stats';
import type { Opposition } from './to-hit';
import { isDown, woundsOf } from './wounds';

/** The best first. */
function defenceSkills(fighter: CyberpunkFighter): (Term & { id: SkillId; terms: Term[] })[] {
  const { sheet } = fighter;
  const ids: SkillId[] = ['dodge', 'melee', bestUnarmedSkill(sheet), 'fencing', 'athletics'];
  const skills = ids.map((id) => ({
    id,
    label: skill(sheet, id).label,
    value: skillTotal(fighter, id),
    terms: [...skillTerms(fighter, id), ...bonusesTo(fighter, 'defence')],
  }));
  const known = skills.filter(({ value }) => value > 0);
  return known.length > 0 ? known.sort((a, b) => b.value - a.value) : skills.slice(0, 1);
}

export function bestDefence(fighter: CyberpunkFighter): Working {
  const [best] = defenceSkills(fighter);
  return sum('Melee defence', statNow(fighter, 'REF'), ...(best?.terms ?? []));
}

export function chooseDefence(
  form: Form,
  defender: CyberpunkFighter,
  ...extras: Term[]
): Opposition {
  if (isDown(woundsOf(defender))) return { kind: 'helpless' };
  const choices = defenceSkills(defender).map((own) => ({
    id: own.id,
    label: `${own.label} ${own.value}`,
    own,
  }));
  const { own } = form.choose({ id: 'defence', label: 'Defends with', choices, place: 'chip' });
  const bonus = sum('Defence, before the d10', statNow(defender, 'REF'), ...own.terms, ...extras);
  return { kind: 'roll', bonus, by: defender };
}
