import { bonusesTo } from '../common/effects';
import { declareLuck, spendLuck } from '../common/luck';
import { skillAction } from '../common/skills';
import type { Action, Plan } from '../contracts/action';
import type { Form } from '../core/form';
import { numeral } from '../core/numbers';
import { chanceOf } from '../core/odds';
import { sum, type Term } from '../core/workings';
import { type Check, dieNeeded, freeModifier, rollCheck } from './check';
import type { CyberpunkScene } from './scene';
import { STATS } from './sheet/sheet';
import { pinnedSkills, skillsOf, skillTerms } from './sheet/skills';

export function skillRoll(scene: CyberpunkScene): Action {
  const { actor, damage } = scene;
  const skills = skillsOf(actor.sheet).map((own) => ({
    id: own.id,
    label: own.name || 'Skill',
    note: `${own.stat} + ${own.level}`,
    stat: own.stat,
    skill: { row: own.id, name: own.name },
  }));
  const bareStats = STATS.map((stat) => ({
    id: stat,
    label: stat,
    note: 'alone',
    stat,
    skill: undefined,
  }));
  const choices = [...skills, ...bareStats];
  const plan = (form: Form): Plan => {
    const picked = form.choose({ id: 'skill', label: 'Skill', choices, remember: true });
    const stat = damage.stat(actor, picked.stat);
    const terms = picked.skill ? skillTerms(actor, picked.skill) : [];
    return planCheck(scene, form, picked.label, stat, ...terms);
  };
  return skillAction(plan, () => pinnedSkills(actor.sheet));
}

/** A d10 roll with the wound penalty, Luck, and a difficulty if the referee has named one. */
export function planCheck(
  scene: CyberpunkScene,
  form: Form,
  label: string,
  stat: Term,
  ...terms: Term[]
): Plan {
  const { actor, damage } = scene;
  const field = { id: 'difficulty', label: 'Difficulty', min: 1, max: 60 };
  const difficulty = form.optionalNumber({ ...field, place: 'chip' });
  const luck = declareLuck(scene, form);
  const penalty = damage.woundPenalty(actor);
  const effects = bonusesTo(actor, 'rolls');
  const bonus = sum(
    'Add to the d10',
    stat,
    ...terms,
    penalty,
    ...effects,
    freeModifier(form),
    luck,
  );
  const succeeds = ({ total, fumbled }: Check): boolean =>
    !fumbled && total.value >= (difficulty ?? -Infinity);
  const chance = (): number => chanceOf((roll) => succeeds(rollCheck(roll, label, bonus)));
  const wordsFor = (check: Check): string => {
    if (check.fumbled) return 'a 1 fails';
    const total = numeral(check.total.value);
    if (difficulty === undefined) return total;
    return `${total} against ${difficulty}, ${succeeds(check) ? 'success' : 'failure'}`;
  };
  return {
    subtitle: label,
    workings: [bonus],
    ...(difficulty !== undefined && {
      verdict: dieNeeded(bonus.value, difficulty),
      odds: () => [{ label: 'To succeed', chance: chance() }],
    }),
    resolve(roll) {
      const check = rollCheck(roll, label, bonus, difficulty);
      return {
        summary: `${label}: ${wordsFor(check)}`,
        workings: [check.total],
        changed: [spendLuck(actor, luck.value)],
      };
    },
  };
}
