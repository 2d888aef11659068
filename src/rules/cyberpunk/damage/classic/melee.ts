// The defender's side of an opposed melee roll.
import { bonusesTo } from '../../../common/effects';
import type { Form } from '../../../core/form';
import { named, plus, sum, type Term, type Working } from '../../../core/workings';
import { dodging } from '../../melee/states';
import type { CyberpunkFighter, CyberpunkScene, Resistance } from '../../scene';
import type { SkillId } from '../../sheet/sheet';
import { skill, skillTerms, skillTotal } from '../../sheet/skills';
import { guardBonus, guardingArt } from '../../sheet/styles';
import { statNow } from './stats';
import { type Opposition, rollContest } from './to-hit';
import { isDown, woundsOf } from './wounds';

interface Guard {
  id: string;
  label: string;
  terms: Term[];
  value: number;
}

/** The best first. */
function guardsOf(fighter: CyberpunkFighter): Guard[] {
  const { sheet } = fighter;
  const ids: SkillId[] = ['dodge', 'melee', 'martialarts', 'brawling', 'fencing', 'athletics'];
  const guards = ids.map((id): Guard => {
    const art = id === 'martialarts' ? guardingArt(sheet) : undefined;
    const used = art ? { row: art.id, name: art.name } : id;
    const key = guardBonus(art);
    const value = skillTotal(fighter, used) + key.value;
    const label = `${skill(sheet, used).label} ${value}`;
    return { id, label, terms: [...skillTerms(fighter, used), key], value };
  });
  const known = guards.filter(({ value }) => value > 0);
  return known.length > 0 ? known.sort((a, b) => b.value - a.value) : guards.slice(0, 1);
}

function defenceWith(fighter: CyberpunkFighter, guard: Guard | undefined): Working {
  return sum(
    'Melee defence',
    statNow(fighter, 'REF'),
    ...(guard?.terms ?? []),
    dodging(fighter),
    ...bonusesTo(fighter, 'defence'),
  );
}

export function bestDefence(fighter: CyberpunkFighter): Working {
  return defenceWith(fighter, guardsOf(fighter)[0]);
}

export function chooseDefence(
  form: Form,
  defender: CyberpunkFighter,
  ...extras: Term[]
): Opposition {
  if (isDown(woundsOf(defender))) return { kind: 'helpless' };
  const choices = guardsOf(defender);
  const guard = form.choose({ id: 'defence', label: 'Defends with', choices, place: 'chip' });
  const bonus = plus(named('Defence, before the d10', defenceWith(defender, guard)), ...extras);
  return { kind: 'roll', bonus, by: defender };
}

export function resistance({ actor }: CyberpunkScene, form: Form): Resistance {
  const against = chooseDefence(form, actor);
  const isRolled = against.kind === 'roll';
  const withLuck = (luck?: Term): Opposition =>
    isRolled && luck ? { ...against, bonus: plus(against.bonus, luck) } : against;
  return {
    isRolled,
    workings: isRolled ? [against.bonus] : [],
    contest: (roll, total, luck) => rollContest(roll, total, withLuck(luck)),
  };
}
