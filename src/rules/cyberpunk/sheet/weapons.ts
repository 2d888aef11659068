import { reloaded, roundsIn, roundsLeft } from '../../common/magazine';
import { type Action, instant, type Outcome } from '../../contracts/action';
import { withPlace } from '../../contracts/fighter';
import type { WeaponInHand } from '../../contracts/scene';
import { sum } from '../../core/workings';
import { handling } from '../attack/handling';
import type { CyberpunkFighter, CyberpunkScene, Price } from '../scene';
import type { CyberpunkSheet, Weapon } from './sheet';
import { bestUnarmedSkill } from './skills';
import { asLoaded } from './spares';
import { type Played, stat } from './stats';

export const PLAIN_WEAPON: Omit<Weapon, 'id'> = {
  name: '',
  kind: 'gun',
  skill: { name: '' },
  damage: '',
  pf: null,
  accuracy: 0,
  range: null,
  rateOfFire: 1,
  magazine: 0,
  fittings: [],
};

const UNARMED = [
  { id: 'punch', name: 'Punch', damage: '1d6/2' },
  { id: 'kick', name: 'Kick', damage: '1d6' },
];

/** The sheet's weapons, and the fists and feet that everyone has. */
export function weaponsOf(sheet: CyberpunkSheet): Weapon[] {
  const skill = bestUnarmedSkill(sheet);
  const unarmed = UNARMED.map(
    (blow): Weapon => ({ ...PLAIN_WEAPON, ...blow, kind: 'melee', skill }),
  );
  return [...sheet.weapons, ...unarmed];
}

export function isUnarmed(weapon: Weapon): boolean {
  return UNARMED.some((blow) => blow.id === weapon.id);
}

/** Past a burst's three rounds, a gun fires full auto. */
export function isAutomatic(weapon: Weapon): boolean {
  return weapon.kind === 'gun' && weapon.rateOfFire > 3;
}

export function rangeOf(wielder: Played, weapon: Weapon): number | null {
  if (weapon.kind === 'melee') return null;
  if (weapon.kind === 'gun' || weapon.range !== null) return weapon.range;
  const metresPerBody = weapon.grenade ? 10 : 3;
  return metresPerBody * stat(wielder, 'BODY').value;
}

/** One arm is enough for any weapon or task. A kick needs one leg to stand on, too. */
export function lacksLimb({ actor, damage }: CyberpunkScene, weapon?: Weapon): string | undefined {
  if (weapon?.id === 'kick') {
    return damage.limbs(actor, 'legs') < 2 ? `${actor.name} needs both legs to kick.` : undefined;
  }
  return damage.limbs(actor, 'arms') === 0 ? `${actor.name} has no arms.` : undefined;
}

/** Doing anything ends a full defence. */
export function paying(price: Price, actor: CyberpunkFighter): CyberpunkFighter {
  return withPlace(price.pay(actor), { defending: false });
}

/** `power` words a weapon's damage in the terms of the table's rules. */
export function weaponsInHand(
  scene: CyberpunkScene,
  power: (weapon: Weapon) => string,
): WeaponInHand[] {
  const { actor } = scene;
  return actor.sheet.weapons.map((weapon) => {
    const metres = rangeOf(actor, weapon);
    const left = roundsLeft(actor, weapon);
    const facts = [power(asLoaded(actor, weapon))];
    if (metres !== null) facts.push(`${metres} m`);
    if (weapon.magazine > 0) facts.push(`${left} of ${weapon.magazine} rounds`);
    return {
      id: weapon.id,
      name: weapon.name || 'Weapon',
      summary: facts.join(' · '),
      power: power(weapon),
      total: sum('Attack bonus', ...handling(scene, weapon)).value,
      rounds: roundsIn(actor, weapon),
      reload: left < weapon.magazine ? reload(scene, weapon) : undefined,
    };
  });
}

function reload(scene: CyberpunkScene, weapon: Weapon): Action {
  const price = scene.order.price(scene, { kind: 'reload', weapon });
  const outcome = (): Outcome => {
    const actor = paying(price, scene.actor);
    if (price.unfinished) return { summary: `Began reloading ${weapon.name}`, changed: [actor] };
    const changed = [reloaded(actor, weapon)];
    return { summary: `Reloaded ${weapon.name}`, changed, clock: price.clock };
  };
  const action = instant(`reload-${weapon.id}`, 'Reload', outcome);
  return { ...action, note: price.note, refusal: lacksLimb(scene) ?? price.refusal };
}
