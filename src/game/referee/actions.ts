// What only a referee does through a fighter: act for their group, and put a condition on them.

import { findAction } from '../../rules/common/dashboard';
import { bonusWords, withEffect, withTimedEffect } from '../../rules/common/effects';
import { type Action, refused } from '../../rules/contracts/action';
import { type Bonus, ROLL_NAMES, type RollId } from '../../rules/contracts/effect';
import type { Family } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import type { Form } from '../../rules/core/form';
import { counted } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { EFFECT_LIMITS } from '../../rules/core/stored';
import { stampOf } from '../checksum';
import type { Situation } from '../scenes';
import { groupAttack, groupWait } from './group-actions';
import { actingWith } from './groups';

const USUAL = ['Behind cover', 'Prone', 'Blinded', 'Pinned down', 'Drugged', 'Fleeing'];
const ROLLS: RollId[] = ['rolls', 'attack', 'defence', 'initiative'];
const MODIFIED: Record<Family, RollId[]> = { cyberpunk: [...ROLLS, 'stunSave'], fuzion: ROLLS };
const TURNS = { id: 'turns', label: 'Turns that it lasts (0: no end)', min: 0, max: 99 };
const AUDIENCES = [
  { id: 'shown', label: 'Everyone' },
  { id: 'private', label: 'Only me' },
];

export function findActionIn({ scene, encounter }: Situation, id: string): Action | undefined {
  if (!encounter) return findAction(scene, id);
  if (id === 'condition') return addCondition(scene);
  if (!id.startsWith('group-')) return findAction(scene, id);
  const members = actingWith({ encounter, fight: scene }, scene.order.queue(scene), scene.actor.id);
  if (members.length === 0) return undefined;
  if (id === 'group-attack') return groupAttack(scene, members);
  return groupWait(scene, members, id === 'group-pass' ? 'pass' : 'next');
}

function addCondition(scene: Scene): Action {
  const { actor } = scene;
  return {
    id: 'condition',
    label: 'Add a condition',
    plan(form) {
      const name = form.text({ id: 'name', label: 'Condition', suggestions: USUAL });
      // A player's own phone adds up their rolls, so nothing that is on them can be secret.
      const choices = actor.kind === 'npc' ? AUDIENCES : AUDIENCES.slice(0, 1);
      const isShown = form.choose({ id: 'audience', label: 'Seen by', choices }).id === 'shown';
      const turns = form.number({ ...TURNS, initial: 0 });
      const bonuses = chooseBonuses(form, MODIFIED[actor.sheet.family]);
      if (name === '') return refused('Pick a condition, or type one.');

      const effect = { id: `condition-${idOf(name)}`, name, bonuses, isShown };
      const marked = turns
        ? withTimedEffect(scene, actor, effect, { turns })
        : withEffect(actor, effect);
      const summary = listed(name, bonusWords(bonuses), turns > 0 && counted(turns, 'turn'));
      return { subtitle: summary, resolve: () => ({ summary, changed: [marked] }) };
    },
  };
}

function chooseBonuses(form: Form, rolls: RollId[]): Bonus[] {
  return rolls.flatMap((to, index) => {
    const field = { id: to, label: ROLL_NAMES[to], ...EFFECT_LIMITS.amount, initial: 0 };
    const amount = form.number(index === 0 ? field : { ...field, place: 'chip' });
    return amount === 0 ? [] : [{ to, amount }];
  });
}

/** It is part of a route, and the same name given again takes the first one's place. */
function idOf(name: string): string {
  return stampOf(name.toLowerCase()).toString(36);
}
