// The attacker's half of setting up an attack.

import { declareLuck, spendLuck } from '../../common/luck';
import { fire, reloadNeeded } from '../../common/magazine';
import { chooseTarget, type Target } from '../../common/target';
import type { Action } from '../../contracts/action';
import type { Form, Toggle } from '../../core/form';
import { signed } from '../../core/numbers';
import { type Term, term } from '../../core/workings';
import { freeModifier } from '../check';
import { paying } from '../order/time';
import type { AttackPrice, Blow, FuzionFighter, FuzionScene, Method, Rating } from '../scene';
import { chooseLocation, type Location } from '../sheet/locations';
import type { FuzionSheet, Weapon } from '../sheet/sheet';
import { blowKind, chooseWeapon, handling, outOfRounds, rushedDc } from '../sheet/weapons';
import { chooseCoverKd, chooseCoverPenalty } from './cover';
import { chooseRange } from './range';

export interface Aim {
  weapon: Weapon;
  target: Target<FuzionSheet>;
  method: Method;
  rating: Rating;
  blow: Blow;
  price: AttackPrice;
  /** The attacker once the action, the round and any Luck are spent. */
  after: FuzionFighter;
  refusal: string | undefined;
  remedy: Action | undefined;
}

export const PER_POINT_RUSHED = -2;

function modifier(
  id: string,
  name: string,
  value: number,
  more: Partial<Toggle>,
): Toggle & { term: Term } {
  return { id, label: `${name} ${signed(value)}`, term: term(name, value), ...more };
}

/** These clear after each attack. */
const AIMS = [
  modifier('aim1', 'Aimed', 1, { group: 'aim', common: true }),
  modifier('aim2', 'Aimed 2 phases', 2, { group: 'aim' }),
  modifier('aim3', 'Aimed 3 phases', 3, { group: 'aim' }),
];
const DRAW = modifier('draw', 'Draw and attack', -3, { group: 'aim' });

export function takeAim(scene: FuzionScene, form: Form): Aim {
  const { actor, damage, order, table } = scene;
  const weapon = chooseWeapon(actor, form);
  const kind = blowKind(weapon);
  const method = damage.method(kind, table);
  const target = chooseTarget(scene, form);
  const range = weapon.kind === 'melee' ? [] : [chooseRange(form, weapon.range)];
  const price = order.attackPrice(scene, form, target);
  const choices = weapon.kind === 'melee' ? [DRAW] : [...AIMS, DRAW];
  const situation = form.toggles({ id: 'modifiers', label: 'Modifiers', choices });
  const at = method.usesLocations ? chooseLocation(form, 'called') : undefined;
  const cover = chooseCoverKd(form);
  const luck = declareLuck(scene, form);

  const usual = handling(scene, weapon);
  const rating = {
    ...usual,
    modifiers: [
      ...usual.modifiers,
      ...range,
      ...situation.map((chosen) => chosen.term),
      ...timingAndPlacement(price, at),
      chooseCoverPenalty(form),
      freeModifier(form),
      luck,
    ],
  };
  const dc = rushedDc(weapon, method.rushingCostsDc ? price.rushed : 0);
  return {
    weapon,
    target,
    method,
    rating,
    blow: { kind, dc, at, cover },
    price,
    after: spendLuck(fire(paying(price, actor), weapon, 1), luck.value),
    refusal: outOfRounds(actor, weapon) ?? price.refusal,
    remedy: reloadNeeded(scene, weapon, 1),
  };
}

/** A forced opening costs the worse of the rush and the called shot, not both. */
function timingAndPlacement(price: AttackPrice, at: Location | undefined): Term[] {
  const rush = term('Rushed', PER_POINT_RUSHED * price.rushed);
  if (!at) return [rush];
  const place = at.label.toLowerCase();
  if (!price.forcesOpening) return [rush, term(`Called shot, ${place}`, at.calledShot)];
  return [term(`Forced opening, ${place}`, Math.min(rush.value, at.calledShot))];
}
