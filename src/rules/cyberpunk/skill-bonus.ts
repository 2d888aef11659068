// What is added to a skill roll. Play shows it before the roll itself has loaded.
import { bonusesTo } from '../common/effects';
import type { Shortcut } from '../contracts/action';
import { sum, type Term, type Working } from '../core/workings';
import type { CyberpunkScene } from './scene';
import { pinnedSkills, skillTerms } from './sheet/skills';

export function checkBonus({ actor, damage }: CyberpunkScene, stat: Term, terms: Term[]): Working {
  const penalty = damage.woundPenalty(actor);
  return sum('Add to the d10', stat, ...terms, penalty, ...bonusesTo(actor, 'rolls'));
}

export function pinnedRolls(scene: CyberpunkScene): Shortcut[] {
  const { actor, damage } = scene;
  return pinnedSkills(actor.sheet).map(({ id, name, stat }) => {
    const bonus = checkBonus(scene, damage.stat(actor, stat), skillTerms(actor, { row: id, name }));
    return { label: name || 'Skill', total: bonus.value, values: { skill: id } };
  });
}
