// Switching and triggering a sheet's boosts, and ending what is running.

import { type Action, atAnyTime, instant, refused } from '../contracts/action';
import type { Boost, Effect, Timer } from '../contracts/effect';
import { withCondition } from '../contracts/fighter';
import type { Panel, Scene } from '../contracts/scene';
import { readDamage } from '../core/damage-notation';
import { dice, type Roll } from '../core/dice';
import { counted } from '../core/numbers';
import { listed } from '../core/shapes';
import {
  bonusWords,
  boostsOf,
  effectIdOf,
  effectOn,
  effectsOn,
  rivalOf,
  timeLeft,
  withoutEffects,
  withTimedEffect,
} from './effects';

export function effectPanels(scene: Scene): Panel[] {
  const { actor } = scene;
  // Cyberware that is always on needs no button.
  const usable = boostsOf(actor.sheet).filter(
    (boost) => boost.timer || actor.sheet.boosts.includes(boost),
  );
  const others = effectsOn(actor).filter(({ id }) => !usable.map(effectIdOf).includes(id));
  const actions = [
    ...usable.map((boost) => actionFor(scene, boost)),
    ...others.map((effect) => end(scene, effect)),
  ];
  return actions.length > 0
    ? [{ title: 'Effects', isAtHand: true, actions: actions.map(atAnyTime) }]
    : [];
}

/** A boost keeps its place while it runs, so that no other button moves under the thumb. */
function actionFor(scene: Scene, boost: Boost): Action {
  const running = effectOn(scene.actor, effectIdOf(boost));
  if (running) return end(scene, running);
  return boost.timer ? trigger(scene, boost, boost.timer) : flip(scene, boost);
}

function nameOf(boost: Boost): string {
  return boost.name || 'Boost';
}

function flip({ actor }: Scene, boost: Boost): Action {
  const boosts = actor.sheet.boosts.map((own) =>
    own === boost ? { ...own, active: !own.active } : own,
  );
  const action = instant(effectIdOf(boost), nameOf(boost), () => ({
    summary: `${nameOf(boost)} ${boost.active ? 'off' : 'on'}`,
    changed: [{ ...actor, sheet: { ...actor.sheet, boosts } }],
  }));
  return {
    ...action,
    isOn: boost.active,
    note: listed(boost.active ? 'On' : 'Off', bonusWords(boost.bonuses)),
  };
}

function trigger(scene: Scene, boost: Boost, { turns, isDelayed, perDay }: Timer): Action {
  const { actor } = scene;
  const name = nameOf(boost);
  const { uses = {} } = actor.condition;
  const used = uses[boost.id] ?? 0;
  const left = perDay === undefined ? Infinity : perDay - used;
  const spent = left > 0 ? undefined : `${name} has no uses left today.`;
  const rival = rivalOf(actor, boost);
  const tallied = perDay
    ? withCondition(actor, { uses: { ...uses, [boost.id]: used + 1 } })
    : actor;
  return {
    id: effectIdOf(boost),
    label: name,
    note: listed(left < Infinity && `${Math.max(0, left)} left today`, bonusWords(boost.bonuses)),
    needs: 'consciousness',
    refusal: rival === undefined ? spent : `${name} does not work with ${rival}.`,
    plan() {
      const reading = readDamage(turns);
      if (!reading.ok) return refused(`Write how long ${name} lasts on the sheet, like 1d6+2.`);
      const { dice: groups, flat } = reading.damage;
      const rollTurns = (roll: Roll): number =>
        groups.reduce((total, { count, sides, factor }) => {
          return total + Math.ceil(factor * roll(dice(count, sides, `${name}: turns`)));
        }, flat);
      return {
        resolve(roll) {
          const duration = { turns: Math.max(1, rollTurns(roll)), isDelayed };
          const effect = { id: effectIdOf(boost), name, bonuses: boost.bonuses };
          const when = isDelayed ? ', from the next' : '';
          return {
            summary: `${name} for ${counted(duration.turns, 'turn', 'turns')}${when}`,
            changed: [withTimedEffect(scene, tallied, effect, duration)],
          };
        },
      };
    },
  };
}

function end(scene: Scene, effect: Effect): Action {
  const { actor } = scene;
  const action = instant(`end-${effect.id}`, `End ${effect.name}`, () => ({
    summary: `${effect.name} ended`,
    changed: [withoutEffects(actor, ({ id }) => id === effect.id)],
  }));
  return {
    ...action,
    isOn: true,
    note: listed(timeLeft(scene, actor, effect), bonusWords(effect.bonuses)),
  };
}
