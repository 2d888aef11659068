import { bonusesTo } from '../../common/effects';
import { declareLuck, spendLuck } from '../../common/luck';
import type { Action, Plan } from '../../contracts/action';
import type { Form } from '../../core/form';
import { numeral } from '../../core/numbers';
import { named, type Term, term } from '../../core/workings';
import { bonusOf, DIFFICULTIES, DIFFICULTY_CHOICES } from '../check';
import { hindrance } from '../order/time';
import type { FuzionScene } from '../scene';
import { playedStat } from '../sheet/stats';
import { type SkillChoice, skillChoices } from '../skill-roll';
import { drawPower, heldBy, holding } from './held';
import { attempt, chanceToWork, type Spell, type SpellStep } from './steps';

const WEAVING = [
  { id: 'conjure', step: 'Conjure', label: 'Outside source', common: true },
  { id: 'form', step: 'Form', label: 'Shaped effect', common: true },
  { id: 'cast', step: 'Cast', label: 'At range', common: true },
];

export function workMagic(scene: FuzionScene): Action {
  const { actor, table } = scene;
  const plan = (form: Form): Plan => {
    const { name, spell, luck } = chooseSpell(scene, form);
    const hasLore = actor.sheet.skills.some(({ repertoire }) => repertoire !== null);
    const held = heldBy(actor, table);
    const field = { id: 'power', label: 'Power used', min: 1, max: held, initial: 1 };
    const used = held > 0 ? form.number(field) : 0;
    const chance = (): number => chanceToWork(spell, table);
    return {
      subtitle: name,
      ...(held === 0 && {
        refusal: 'No Power is held. Draw some first.',
        remedy: drawPower(scene),
      }),
      notes: hasLore ? [] : ['The sheet has no Lore skill, so these rolls start from INT alone.'],
      workings: [...spell.finding, ...spell.weaving].map(({ bonus }) => bonus),
      odds: () => [{ label: 'To work', chance: chance() }],
      resolve(roll) {
        const { rolls, failedAt, woven } = attempt(spell, table, roll);
        const left = woven ? held - used : held;
        const result = failedAt ? `${name} fails at ${failedAt}` : `${name} works`;
        return {
          summary: `${result}: ${woven ? used : 'no'} Power used, ${left} held`,
          details: rolls.map(
            ({ total, difficulty }) =>
              `${total.label}: ${numeral(total.value)} against ${difficulty}`,
          ),
          workings: rolls.map(({ total }) => total),
          changed: [spendLuck(holding(actor, left), rolls.length > 0 ? luck : 0)],
        };
      },
    };
  };
  return { id: 'magic', label: 'Work magic', refusal: hindrance(scene), plan };
}

function chooseSpell(scene: FuzionScene, form: Form): { name: string; spell: Spell; luck: number } {
  const { actor, damage, table } = scene;
  const { skills, channelling } = actor.sheet;
  const choices = skillChoices(actor);
  const firstLore = skills.find(({ repertoire }) => repertoire !== null)?.id;
  const loreField = {
    id: 'lore',
    label: 'Lore',
    initial: firstLore ?? playedStat(actor.sheet, 'INT'),
    remember: true,
    clears: ['spell', ...WEAVING.map(({ id }) => id)],
  };
  const lore = form.choose({ ...loreField, choices, place: 'chip' });
  const known = lore.repertoire.map((label, index) => ({ id: `${index}`, label }));
  const unknown = { id: 'new', label: 'A new spell' };
  const picked = form.choose({ id: 'spell', label: 'Spell', choices: [...known, unknown] });
  const needs = form.toggles({
    id: 'steps',
    label: 'It needs',
    choices: WEAVING,
    initial: ['form'],
  });
  const usual = form.choose({
    id: 'difficulty',
    label: 'Difficulty',
    choices: DIFFICULTY_CHOICES,
    initial: `${DIFFICULTIES.Everyday}`,
  }).value;
  const luck = declareLuck(scene, form);

  // Declared Luck goes on the first roll that is made.
  let luckToAdd = [luck];
  const step = (id: string, name: string, skill: SkillChoice, ...talents: Term[]): SpellStep => {
    const modifiers = [
      ...talents,
      ...damage.penalties(actor, table),
      ...bonusesTo(actor, 'rolls'),
      ...luckToAdd,
    ];
    luckToAdd = [];
    const field = {
      id: `${id}-against`,
      label: `${name} difficulty`,
      min: 1,
      max: 60,
    };
    return {
      bonus: named(name, bonusOf(table, { ...skill, modifiers })),
      difficulty: form.number({ ...field, initial: usual, place: 'more' }),
    };
  };
  const finding =
    picked === unknown
      ? [
          step('recollect', 'Recollect', lore, term('Memory', channelling.memory)),
          step('improvise', 'Improvise', lore, term('Inventive Genius', channelling.invention)),
        ]
      : [];
  const weaving = WEAVING.filter((own) => needs.includes(own)).map(({ id, step: name }) => {
    const apportation = skills.find(({ countsAs }) => countsAs === 'apportation');
    const initial = (id === 'cast' ? apportation?.id : undefined) ?? lore.id;
    const field = { id, label: `${name} skill`, choices, initial, remember: { per: lore.id } };
    return step(id, name, form.choose({ ...field, place: 'more' }));
  });
  return { name: picked.label, spell: { finding, weaving }, luck: luck.value };
}
