// A small table to play on: fighters, and actions run on given dice.

import { withFighters } from '../../../../../src/game/outcome';
import { findAction } from '../../../../../src/rules/common/dashboard';
import { matchedSkill } from '../../../../../src/rules/common/matching';
import { FRESH } from '../../../../../src/rules/contracts/state';
import { Form } from '../../../../../src/rules/core/form';
import { replay } from '../../../../../src/rules/core/replay';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { UNHURT, woundsOf } from '../../../../../src/rules/cyberpunk/damage/classic/wounds';
import { plain } from '../../../../../src/rules/cyberpunk/order/plain/plain';
import { byLocation } from '../../../../../src/rules/cyberpunk/sheet/armour';
import { loadWritten } from '../../../../../src/rules/cyberpunk/sheet/load-names';
import { SKILL_BOOK } from '../../../../../src/rules/cyberpunk/sheet/skill-list';
import { starters } from '../../../../../src/rules/cyberpunk/sheet/starters';
import { PLAIN_WEAPON } from '../../../../../src/rules/cyberpunk/sheet/weapons';
import { newTable } from '../../../../../src/rules/registry';

export const STAGED = { options: { stagedPenetration: 'on' } };

/** Faces of the location die. */
export const HEAD = 1;
export const TORSO = 3;
export const RIGHT_ARM = 5;
export const LEFT_LEG = 10;

export function gun(damage, more = {}) {
  const usual = { id: 'gun', name: 'Gun', skill: 'rifle', range: 100, rateOfFire: 30 };
  return { ...PLAIN_WEAPON, ...usual, magazine: 30, damage, load: loadWritten(damage), ...more };
}

export function layer(sp, more = {}) {
  const usual = { id: `sp${sp}`, name: `SP ${sp}`, ev: 0, worn: true, implanted: false };
  return { ...usual, sp: byLocation(() => sp), ...more };
}

/** REF 8, Rifle 6, BODY 6 (BTM 2), a 3d6 gun, no armour, and no Luck left unless given. */
export function fighter(name, given = {}) {
  const { kind = 'player', stats, skills = {}, wounds, luck = 0, ...gear } = given;
  const sheet = {
    ...starters.blank,
    stats: { ...starters.blank.stats, REF: 8, BODY: 6, LUCK: 10, ...stats },
    skills: Object.entries({ Rifle: 6, ...skills }).map(([skill, level], index) => ({
      id: `${index}`,
      ...matchedSkill(SKILL_BOOK, skill),
      stat: 'REF',
      level,
    })),
    weapons: [gun('3d6')],
    ...gear,
  };
  const condition = {
    ...FRESH,
    luckSpent: 10 - luck,
    wounds: { classic: { ...UNHURT, ...wounds } },
  };
  return { id: name, name, kind, sheet, condition, place: {} };
}

export class Firefight {
  constructor(fighters, { options = {}, ...rest } = {}) {
    const table = { ...newTable('table', 'classic'), options };
    const clock = fighters.length > 1 ? { turn: 1 } : undefined;
    this.fight = { table, damage: classic, order: plain, fighters, clock, ...rest };
  }

  scene(id = this.fight.fighters[0].id) {
    return { ...this.fight, actor: this.fight.fighters.find((one) => one.id === id) };
  }

  plan(actionId, values = {}, id = undefined) {
    const action = findAction(this.scene(id), actionId);
    const form = new Form(values);
    const plan = action.plan(form);
    return { ...plan, fields: form.fields, refusal: action.refusal ?? plan.refusal };
  }

  /** Plays an action on exactly these dice: one too many or too few is an error. */
  play(actionId, values = {}, dice = [], id = undefined) {
    const { refusal, resolve } = this.plan(actionId, values, id);
    if (refusal) throw new Error(refusal);
    const progress = replay(resolve, dice);
    if (progress.state !== 'done') throw new Error(progress.request?.label ?? 'Dice left over');
    this.fight = withFighters(this.fight, progress.result.changed);
    return progress.result;
  }

  /** The question that follows these answers. */
  asks(actionId, values, dice, id = undefined) {
    return replay(this.plan(actionId, values, id).resolve, dice).request;
  }

  odds(actionId, values = {}, id = undefined) {
    const chances = this.plan(actionId, values, id).odds();
    return Object.fromEntries(chances.map(({ label, chance }) => [label, chance]));
  }

  condition(id = undefined) {
    return this.scene(id).actor.condition;
  }

  wounds(id = undefined) {
    return woundsOf(this.scene(id).actor);
  }
}

export function alone(given, table) {
  return new Firefight([fighter('Ada', given)], table);
}

/** Ada attacks Bo. */
export function duel(ada, bo, table) {
  return new Firefight([fighter('Ada', ada), fighter('Bo', bo)], table);
}
