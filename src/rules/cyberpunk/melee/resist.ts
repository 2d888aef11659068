// The defender's side of hand to hand: resisting a move, escaping a grip, and declaring a dodge.

import { givenOrAsked } from '../../common/asking';
import { effectOn, effectsOn, withoutEffects, withTimedEffect } from '../../common/effects';
import { declareLuck, spendLuck } from '../../common/luck';
import { seenAs } from '../../common/target';
import { type Action, instant, type Outcome } from '../../contracts/action';
import { readDamage } from '../../core/damage-notation';
import { type Roll, rollsOf, spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { chanceOf } from '../../core/odds';
import { sum, type Term, term } from '../../core/workings';
import { handling } from '../attack/handling';
import { precededBy } from '../attack/hits';
import { type Check, dieNeeded, freeModifier, rollCheck } from '../check';
import { type CyberpunkScene, paying, type Resistance } from '../scene';
import { canDrop } from '../sheet/trouble';
import { unarmed } from '../sheet/weapons';
import { type Landed, MOVE_DAMAGE, MOVES, type Move } from './moves';
import { DODGING, isGrip, pinned } from './states';

/** One fighter's side of one move. */
export interface Struggle {
  /** Undefined for a choke that is only being kept up. */
  resistance: Resistance | undefined;
  resolve(attempt: Pick<Landed, 'total' | 'by' | 'dice' | 'roll'>, luck?: Term): Outcome;
}

/** The scene's actor is the one whom the move is tried on. */
export function struggle(scene: CyberpunkScene, form: Form, move: Move): Struggle {
  const { actor } = scene;
  const choked = move.id === 'choke' ? effectOn(actor, 'choked') : undefined;
  const resistance = choked ? undefined : scene.damage.resistance(scene, form);
  const choices = actor.sheet.weapons
    .filter((weapon) => canDrop(actor, weapon))
    .map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      weapon,
    }));
  const inHand =
    move.id === 'disarm' && choices.length > 0
      ? form.choose({ id: 'inHand', label: 'Weapon in hand', choices }).weapon
      : undefined;
  return {
    resistance,
    resolve(attempt, luck = term('Luck', 0)) {
      const paid = spendLuck(actor, luck.value);
      const land = (total: number): Outcome => {
        const outcome = move.land({ ...attempt, total, scene: { ...scene, actor: paid }, inHand });
        return {
          seen: seenAs(actor, 'overpowered'),
          ...outcome,
          changed: [paid, ...outcome.changed],
        };
      };
      if (!resistance) return land(choked?.toBeat ?? attempt.total);
      const { margin, words, workings } = resistance.contest(attempt.roll, attempt.total, luck);
      if (margin >= 0) return precededBy(words, workings, land(attempt.total));
      const summary = `${move.label} resisted: ${words}`;
      return { summary, workings, changed: [paid], seen: seenAs(actor, 'miss') };
    },
  };
}

/** Finishes a move that was called out, or sent from another phone. */
export function resist(scene: CyberpunkScene): Action {
  return {
    id: 'resist',
    label: 'Resist a move',
    plan(form) {
      const move = form.choose({ id: 'move', label: 'Their move', choices: MOVES });
      const total = givenOrAsked(form, 'total', spoken('Their total', -99, 199, range(12, 28)));
      const field = {
        id: 'dice',
        label: 'Their damage',
        initial: MOVE_DAMAGE,
        place: 'chip',
      } as const;
      const dice = move.id === 'throw' ? form.text(field) : MOVE_DAMAGE;
      const { resistance, resolve } = struggle(scene, form, move);
      const luck = resistance?.isRolled ? declareLuck(scene, form) : undefined;
      const by = typeof form.settings.by === 'string' ? form.settings.by : undefined;
      const reading = readDamage(dice);
      return {
        subtitle: move.label,
        refusal: reading.ok ? undefined : reading.reason,
        workings: resistance?.workings ?? [],
        resolve: (roll) =>
          resolve({ total: resistance ? total.ask(roll) : 0, by, dice, roll }, luck),
      };
    },
  };
}

/** One roll, against the best of the totals that made the grips. */
export function escapes(scene: CyberpunkScene): Action[] {
  const { actor, order } = scene;
  const grips = effectsOn(actor).filter(isGrip);
  if (grips.length === 0) return [];
  const toBeat = Math.max(...grips.map((grip) => grip.toBeat ?? 0));
  const price = order.price(scene, { kind: 'other' });
  const plan: Action['plan'] = (form) => {
    const luck = declareLuck(scene, form);
    const terms = handling(scene, unarmed(actor.sheet, 'escape', 'Escape'));
    const bonus = sum('Add to the d10', ...terms, ...price.modifiers, freeModifier(form), luck);
    const attempt = (roll: Roll): Check => rollCheck(roll, 'Escape', bonus, toBeat + 1);
    const isFree = ({ total, fumbled }: Check): boolean => !fumbled && total.value > toBeat;
    const paid = spendLuck(paying(price, actor), luck.value);
    return {
      workings: [bonus],
      verdict: dieNeeded(bonus.value, toBeat + 1),
      odds: () => [{ label: 'To escape', chance: chanceOf((roll) => isFree(attempt(roll))) }],
      resolve(roll) {
        const check = attempt(rollsOf(actor, roll));
        const words = check.fumbled
          ? 'a 1 fails'
          : `${numeral(check.total.value)} against ${toBeat}`;
        return {
          summary: `${isFree(check) ? 'Escaped' : 'Still in their grip'}: ${words}`,
          workings: [check.total],
          changed: [isFree(check) ? withoutEffects(paid, isGrip) : paid],
          clock: price.clock,
        };
      },
    };
  };
  const note = `beat ${toBeat}`;
  return [
    { id: 'escape', label: 'Escape', note, needs: 'consciousness', refusal: price.refusal, plan },
  ];
}

export function dodges(scene: CyberpunkScene): Action[] {
  if (effectOn(scene.actor, DODGING.id)) return [];
  const action = instant('dodge', 'Dodge this turn', () => ({
    summary: 'Dodging this turn',
    changed: [withTimedEffect(scene, scene.actor, DODGING, { turns: 1 })],
  }));
  return [
    {
      ...action,
      note: 'melee attackers −2, you −3',
      refusal: pinned(scene.actor),
      needs: 'consciousness',
      isAnyTime: true,
    },
  ];
}
