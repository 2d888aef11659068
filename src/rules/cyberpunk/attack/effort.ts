// What every attack adds to its die and costs its maker, be it a shot, a move or a throw at a hex.

import { afterAttack } from '../../common/effects';
import { declareLuck, spendLuck } from '../../common/luck';
import { fire, reloadNeeded, roundsLeft } from '../../common/magazine';
import type { Named } from '../../common/target';
import type { Action } from '../../contracts/action';
import type { Form } from '../../core/form';
import { sum, type Term, term, type Working } from '../../core/workings';
import { freeModifier } from '../check';
import { pinned } from '../melee/states';
import type { CyberpunkFighter, CyberpunkScene, FireMode, Price, Sight } from '../scene';
import { paying } from '../scene';
import type { Weapon } from '../sheet/sheet';
import { faultOf } from '../sheet/trouble';
import { isUsedUp, lacksLimb } from '../sheet/weapons';
import { againstFoes } from './foes';
import { handling } from './handling';
import { MODIFIERS, type Modifier } from './modifiers';
import type { BandId } from './range';

export interface Attempt {
  weapon: Weapon;
  /** Undefined for nobody the phone knows of, and for a hex. */
  target: Named | undefined;
  /** Those whom it is meant for, if that is not just the target. */
  meantFor?: Named[];
  band?: BandId | undefined;
  mode?: FireMode;
  rounds?: number;
  modifiers: Modifier[];
  /** What else this kind of attack adds. */
  terms?: Term[];
  /** Suppressive fire, and a choke that is kept up, have no die to modify. */
  isRolled?: boolean;
  /** Why this kind of attack cannot be made. */
  objection?: string | undefined;
}

export interface Effort {
  /** REF, skill and every modifier, but nothing for range. */
  bonus: Working;
  /** The part of `bonus` that is good for one roll. */
  luck: number;
  price: Price;
  /** The attacker once the action, the rounds and any Luck are spent. */
  after: CyberpunkFighter;
  refusal: string | undefined;
  remedy: Action | undefined;
}

export function effortOf(scene: CyberpunkScene, form: Form, attempt: Attempt): Effort {
  const { actor, order } = scene;
  const { weapon, target, band, modifiers, terms = [] } = attempt;
  const {
    mode = 'single',
    rounds = 1,
    isRolled = true,
    meantFor = target ? [target] : [],
  } = attempt;
  const ids = modifiers.map(({ id }) => id);
  const luck = isRolled ? declareLuck(scene, form) : term('Luck', 0);
  const price = order.price(scene, {
    kind: 'attack',
    weapon,
    mode,
    rounds,
    target,
    modifiers: ids,
  });
  const bonus = sum(
    'Add to the d10',
    ...handling(scene, weapon, {
      band,
      isSnap: ids.includes('snap'),
      isFullAuto: isFullAuto(mode),
    }),
    ...terms,
    ...modifierTerms(modifiers),
    ...price.modifiers,
    ...(isRolled ? [...againstFoes(form, actor, meantFor), freeModifier(form)] : []),
    luck,
  );
  const fault = faultOf(scene, weapon);
  return {
    bonus,
    luck: luck.value,
    price,
    after: spendLuck(fire(afterAttack(paying(price, actor)), weapon, rounds), luck.value),
    refusal:
      pinned(actor) ??
      lacksLimb(scene, weapon) ??
      fault?.refusal ??
      shortOfRounds(actor, weapon, rounds) ??
      attempt.objection ??
      price.refusal,
    remedy: fault ? fault.remedy : reloadNeeded(scene, weapon, rounds),
  };
}

function isFullAuto(mode: FireMode): boolean {
  return mode === 'auto' || mode === 'shells';
}

export function chooseModifiers(
  form: Form,
  weapon: Weapon,
  sight: Sight,
  mode: FireMode = 'single',
): Modifier[] {
  const fitting = MODIFIERS.filter(
    ({ only, isAim }) => (only?.includes(weapon.kind) ?? true) && !(isAim && isFullAuto(mode)),
  );
  const choices = [...fitting, ...(sight.extraModifiers ?? [])];
  const initial = sight.modifiers ?? [];
  return form.toggles({ id: 'modifiers', label: 'Modifiers', choices, initial });
}

function modifierTerms(chosen: Modifier[]): Term[] {
  const isRunning = chosen.some(({ id }) => id === 'running');
  return chosen.flatMap(({ name, value, isAim }) => [
    term(name, value),
    ...(isAim && isRunning ? [term('Aim lost by running', -value)] : []),
  ]);
}

function shortOfRounds(
  actor: CyberpunkFighter,
  weapon: Weapon,
  rounds: number,
): string | undefined {
  const left = roundsLeft(actor, weapon);
  if (left >= rounds) return undefined;
  if (isUsedUp(weapon)) return `${weapon.name}: none left. Restock in Downtime.`;
  return left === 0
    ? `${weapon.name} is empty. Reload it.`
    : `Only ${left} left in ${weapon.name}.`;
}
