import { findAction } from '../../src/rules/common/dashboard';
import { matchedSkill } from '../../src/rules/common/matching';
import { FRESH } from '../../src/rules/contracts/state';
import { Form } from '../../src/rules/core/form';
import { replay } from '../../src/rules/core/replay';
import { fnff3 } from '../../src/rules/cyberpunk/damage/third/third';
import { segments } from '../../src/rules/cyberpunk/order/segments/segments';
import { ARMOUR, WEAPONS } from '../../src/rules/cyberpunk/sheet/gear';
import { SKILL_BOOK } from '../../src/rules/cyberpunk/sheet/skill-list';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { newTable } from '../../src/rules/registry';

/** Reaction 8 and IM 7, attack bonus 15, PF 2, a jacket of SP 14, BTM 2, and no Luck left. */
export function solo(id, { stats = {}, levels = {}, sheet = {}, condition = {}, ...rest } = {}) {
  const skills = Object.entries({ Handgun: 6, Submachinegun: 6, Dodge: 5, ...levels }).map(
    ([name, level]) => ({
      id: name.replace(/\W/g, ''),
      ...matchedSkill(SKILL_BOOK, name),
      stat: 'REF',
      level,
    }),
  );
  return {
    id,
    name: id,
    kind: 'player',
    sheet: {
      ...starters.blank,
      stats: { ...starters.blank.stats, REF: 9, INT: 7, COOL: 8, BODY: 6, LUCK: 6, ...stats },
      skills,
      weapons: [WEAPONS.mediumPistol, WEAPONS.smg],
      armour: [ARMOUR.jacket],
      ...sheet,
    },
    condition: { ...FRESH, luckSpent: 6, ...condition },
    place: {},
    ...rest,
  };
}

export const hurt = (boxes, stunned = false) => ({ wounds: { fnff3: { boxes, stunned } } });

/** FNFF the Third in segments, with the first fighter acting. */
export function sceneOf(fighters, { options = {}, ...rest } = {}) {
  const table = { ...newTable('table', 'fnff3'), options };
  return { table, damage: fnff3, order: segments, fighters, actor: fighters[0], ...rest };
}

export function planOf(scene, actionId, values = {}) {
  return findAction(scene, actionId).plan(new Form(values));
}

/** Does an action on exactly these answers: one too many or too few fails the test. */
export function play(scene, actionId, values = {}, answers = []) {
  const progress = replay(planOf(scene, actionId, values).resolve, answers);
  if (progress.state !== 'done') {
    throw new Error(`Not done: ${progress.request?.label ?? 'too many answers'}`);
  }
  const outcome = progress.result;
  const after = (id) => outcome.changed.findLast((fighter) => fighter.id === id);
  const fighters = scene.fighters.map((fighter) => after(fighter.id) ?? fighter);
  const next = { ...scene, fighters, actor: after(scene.actor.id) ?? scene.actor };
  return { ...outcome, after, scene: next };
}

export const linesOf = (working) => working.lines.map(({ label, value }) => [label, value]);
