import { bonusesTo, skillBonuses } from '../common/effects';
import { declareLuck, spendLuck } from '../common/luck';
import type { Action, Outcome, Plan, Shortcut } from '../contracts/action';
import { Form } from '../core/form';
import { numeral } from '../core/numbers';
import { chanceOf } from '../core/odds';
import { type Term, term } from '../core/workings';
import { bonusOf, checkNeeded, DIFFICULTY_CHOICES, freeModifier, rollCheck } from './check';
import type { FuzionFighter, FuzionScene, Rating } from './scene';
import { INSTANT_STATS, type Skill, STATS } from './sheet/sheet';
import { pinnedSkills, repertoireOf } from './sheet/skills';
import { boosted, type Played, playedStat, stat, statNow } from './sheet/stats';

export interface Task {
  label: string;
  rating: Rating;
  /** Undefined where the referee keeps it to themselves. */
  difficulty: number | undefined;
  /** What a success changes. It gets the one who rolled, with any Luck already spent. */
  success?(roller: FuzionFighter): Pick<Outcome, 'summary' | 'changed'>;
  /** What the total means to others. */
  sequel?(total: number): Pick<Outcome, 'shots' | 'seen'>;
}

export interface SkillChoice {
  id: string;
  label: string;
  note: string;
  stat: Term;
  skill: Term;
  repertoire: string[];
}

function skillChoice(fighter: Played, own: Skill): SkillChoice {
  const label = own.name || 'Skill';
  return {
    id: own.id,
    label,
    note: `${playedStat(fighter.sheet, own.stat)} + ${own.level}`,
    stat: statNow(fighter, own.stat),
    skill: boosted(term(label, own.level), skillBonuses(fighter, { row: own.id, name: label })),
    repertoire: repertoireOf(own),
  };
}

/** Every skill on the sheet, and then each stat alone. */
export function skillChoices(fighter: Played): SkillChoice[] {
  const { sheet } = fighter;
  const stats =
    sheet.edition === 'total'
      ? STATS.map((id) => ({ id, base: stat(sheet, id) }))
      : INSTANT_STATS.map((id) => ({ id, base: term(id, sheet.instantStats[id]) }));
  const alone = stats.map(({ id, base }) => ({
    id,
    label: base.label,
    note: 'alone',
    stat: boosted(base, bonusesTo(fighter, id)),
    skill: term('No skill', 0),
    repertoire: [],
  }));
  return [...sheet.skills.map((own) => skillChoice(fighter, own)), ...alone];
}

export function skillRoll(scene: FuzionScene): Action {
  const { actor, damage, table } = scene;
  const plan = (form: Form): Plan => {
    const choices = skillChoices(actor);
    const picked = form.choose({ id: 'skill', label: 'Skill', choices, remember: true });
    const { value: difficulty } = form.choose({
      id: 'difficulty',
      label: 'Difficulty',
      choices: [{ id: 'unknown', label: 'Not known', value: undefined }, ...DIFFICULTY_CHOICES],
      place: 'chip',
    });
    const rating = { ...picked, modifiers: damage.penalties(actor, table) };
    const known = picked.repertoire.join(', ');
    return {
      ...planCheck(scene, form, { label: picked.label, rating, difficulty }),
      notes: known ? [`No roll is needed for the repertoire: ${known}.`] : [],
    };
  };
  const shortcuts = (): Shortcut[] =>
    pinnedSkills(actor.sheet).map(({ id, name }) => {
      const values = { skill: id };
      const [bonus] = plan(new Form(values)).workings ?? [];
      return { label: name || 'Skill', total: bonus?.value ?? 0, values };
    });
  return {
    id: 'skill',
    label: 'Skill roll',
    needs: 'consciousness',
    isAnyTime: true,
    shortcuts,
    plan,
  };
}

/** A roll by the scene's actor, with Luck and a free modifier. */
export function planCheck(scene: FuzionScene, form: Form, check: Task): Plan {
  const { actor, table } = scene;
  const { label, rating, difficulty } = check;
  const luck = declareLuck(scene, form);
  const modifiers = [...rating.modifiers, ...bonusesTo(actor, 'rolls'), freeModifier(form), luck];
  const bonus = bonusOf(table, { ...rating, modifiers });
  const roller = spendLuck(actor, luck.value);
  const toSucceed = (toReach: number): number =>
    chanceOf((roll) => rollCheck(roll, table, label, bonus).value >= toReach);
  return {
    subtitle: label,
    workings: [bonus],
    ...(difficulty !== undefined && {
      verdict: checkNeeded(table, bonus.value, difficulty),
      odds: () => [{ label: 'To succeed', chance: toSucceed(difficulty) }],
    }),
    resolve(roll) {
      const total = rollCheck(roll, table, label, bonus, difficulty);
      const rolled = `${label}: ${numeral(total.value)}`;
      const plain = { workings: [total], changed: [roller], ...check.sequel?.(total.value) };
      if (difficulty === undefined) return { ...plain, summary: rolled };
      const versus = `${rolled} against ${difficulty}`;
      if (total.value < difficulty) return { ...plain, summary: `${versus}, failure` };
      const { summary, changed } = check.success?.(roller) ?? { summary: 'success', changed: [] };
      return { ...plain, summary: `${versus}, ${summary}`, changed: [roller, ...changed] };
    },
  };
}
