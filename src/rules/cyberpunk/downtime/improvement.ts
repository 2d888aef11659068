// Improvement points: earning them, and what a skill's next level costs.

import { type Action, type Plan, refused } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import type { Form } from '../../core/form';
import { signed, UNROUNDED } from '../../core/numbers';
import { sum, term, times, type Working } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';
import { type CyberpunkSheet, LIMITS, type Skill } from '../sheet/sheet';
import { SKILL_NAMES } from '../sheet/skills';
import { styleOf } from '../sheet/styles';

const IP_A_LEVEL = 10;

interface Step {
  id: string;
  name: string;
  level: number;
  cost: Working;
  raised: Partial<CyberpunkSheet>;
}

export function multiplierOf(skill: Skill): number {
  return skill.multiplier ?? styleOf(skill)?.multiplier ?? 1;
}

function costOfNextLevel(level: number, multiplier: number): Working {
  if (level === 0) return sum('Cost in IP', term('The first level', IP_A_LEVEL));
  const plain = sum('Cost in IP', term(`Level ${level} × ${IP_A_LEVEL}`, level * IP_A_LEVEL));
  return times(plain, 'Multiplier', multiplier, UNROUNDED);
}

export function improvementPanel(fighter: CyberpunkFighter): Panel {
  return {
    title: 'Improvement',
    figures: [{ label: 'IP', text: `${fighter.sheet.improvementPoints}` }],
    actions: [earn(fighter), improve(fighter)],
  };
}

function earn(fighter: CyberpunkFighter): Action {
  const { sheet } = fighter;
  const held = sheet.improvementPoints;
  const plan = (form: Form): Plan => {
    const limits = { min: 0 - held, max: LIMITS.improvementPoints.max - held };
    const earned = form.number({ id: 'earned', label: 'IP earned', ...limits, initial: 5 });
    const improvementPoints = held + earned;
    const changed = [{ ...fighter, sheet: { ...sheet, improvementPoints } }];
    return {
      verdict: { label: 'IP afterwards', text: `${improvementPoints}` },
      resolve: () => ({ summary: `${signed(earned)} IP: ${improvementPoints} in all`, changed }),
    };
  };
  return { id: 'earn', label: 'Earn IP', plan };
}

function improve(fighter: CyberpunkFighter): Action {
  const { sheet } = fighter;
  const held = sheet.improvementPoints;
  const plan = (form: Form): Plan => {
    const choices = stepsOf(sheet).map((step) => ({
      ...step,
      label: `${step.name} ${step.level + 1}`,
      note: `${step.cost.value} IP`,
    }));
    if (choices.length === 0) return refused('The sheet has no skill to raise.');
    const initial = choices.find(({ cost }) => cost.value <= held)?.id;
    const { label, cost, raised } = form.choose({ id: 'skill', label: 'Skill', choices, initial });
    const improvementPoints = held - cost.value;
    const changed = [{ ...fighter, sheet: { ...sheet, ...raised, improvementPoints } }];
    const summary = `${label} for ${cost.value} IP: ${improvementPoints} left`;
    return {
      subtitle: `${held} IP`,
      refusal: improvementPoints < 0 ? `${label} needs ${-improvementPoints} more IP.` : undefined,
      workings: [cost],
      resolve: () => ({ summary, workings: [cost], changed }),
    };
  };
  return { id: 'improve', label: 'Raise a skill', plan };
}

function stepsOf({ skills, combatSense }: CyberpunkSheet): Step[] {
  const steps = skills.map((skill): Step => {
    const { id, level } = skill;
    const raised = skills.map((own) => (own === skill ? { ...own, level: level + 1 } : own));
    const cost = costOfNextLevel(level, multiplierOf(skill));
    return { id, name: skill.name || 'Skill', level, cost, raised: { skills: raised } };
  });
  // Only a Solo has it, and may have listed it among the skills.
  if (combatSense > 0 && !skills.some(({ countsAs }) => countsAs === 'combatsense')) {
    steps.push({
      id: 'combat sense',
      name: SKILL_NAMES.combatsense,
      level: combatSense,
      cost: costOfNextLevel(combatSense, 1),
      raised: { combatSense: combatSense + 1 },
    });
  }
  return steps.filter(({ level }) => level < LIMITS.skill.max);
}
