import { declareLuck, spendLuck } from '../common/luck';
import type { Action, Plan, Shortcut } from '../contracts/action';
import type { Form } from '../core/form';
import { numeral } from '../core/numbers';
import { chanceOf } from '../core/odds';
import { plus, type Term } from '../core/workings';
import { type Check, dieNeeded, freeModifier, rollCheck } from './check';
import { skillsOf } from './cyberware/chips';
import type { CyberpunkScene } from './scene';
import { STATS } from './sheet/sheet';
import { skillTerms } from './sheet/skills';
import { checkBonus, pinnedRolls } from './skill-bonus';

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
  const shortcuts = (): Shortcut[] => pinnedRolls(scene);
  return {
    id: 'skill',
    label: 'Skill roll',
    needs: 'consciousness',
    isAnyTime: true,
    shortcuts,
    plan,
  };
}

/** A d10 roll with the wound penalty, Luck, and a difficulty if the referee has named one. */
export function planCheck(
  scene: CyberpunkScene,
  form: Form,
  label: string,
  stat: Term,
  ...terms: Term[]
): Plan {
  const { actor } = scene;
  const field = { id: 'difficulty', label: 'Difficulty', min: 1, max: 60 };
  const difficulty = form.optionalNumber({ ...field, place: 'chip' });
  const luck = declareLuck(scene, form);
  const bonus = plus(checkBonus(scene, stat, terms), freeModifier(form), luck);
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
