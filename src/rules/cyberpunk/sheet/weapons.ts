import { reloaded, roundsIn, roundsLeft } from '../../common/magazine';
import type { Action, Outcome } from '../../contracts/action';
import type { WeaponInHand } from '../../contracts/scene';
import type { Choice } from '../../core/form';
import { counted, signed } from '../../core/numbers';
import { listed } from '../../core/shapes';
import { sum } from '../../core/workings';
import { handling } from '../attack/handling';
import { cyberBlow } from '../cyberware/limbs';
import type { CyberpunkScene } from '../scene';
import { paying } from '../scene';
import { loadOf, withLoad } from './loads';
import { type BlastId, type CyberpunkSheet, MOVE_IDS, type Weapon } from './sheet';
import { asLoaded, countsSpares, loadedId, sparesLeft, sparesWords, withSpareIn } from './spares';
import { type Played, stat } from './stats';
import { bestSkillFor, moveOf } from './styles';
import { faultOf } from './trouble';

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

const UNARMED: string[] = [...MOVE_IDS, 'punch', 'crush', 'disarm'];

/** A move as a weapon, with the skill that is best at it. */
export function unarmed(sheet: CyberpunkSheet, id: string, name: string, damage = ''): Weapon {
  const skill = bestSkillFor(sheet, moveOf(id));
  return { ...PLAIN_WEAPON, id, name, damage, kind: 'melee', skill };
}

/** A grenade is gone once it is thrown, so it is always counted. */
export function carried({ weapons }: CyberpunkSheet): Weapon[] {
  return weapons.map((own) =>
    isUsedUp(own) && own.magazine === 0 ? { ...own, magazine: 1 } : own,
  );
}

/** One that is thrown as a grenade explodes as one, unless it says how else. */
export function blastsOf({ kind, grenade, blasts = [] }: Weapon): BlastId[] {
  if (kind === 'melee') return [];
  return kind === 'thrown' && grenade && blasts.length === 0 ? ['grenade'] : blasts;
}

export function isUsedUp(weapon: Weapon): boolean {
  return weapon.kind === 'thrown' && blastsOf(weapon).length > 0;
}

/** The sheet's weapons, the fists and feet that everyone has, and a cyberarm's crush. */
export function weaponsOf(fighter: Played): Weapon[] {
  const { sheet } = fighter;
  const punch = unarmed(sheet, 'punch', 'Punch', cyberBlow(fighter, 'punch') ?? '1d6/2');
  const kick = unarmed(sheet, 'kick', 'Kick', cyberBlow(fighter, 'kick') ?? '1d6');
  const grip = cyberBlow(fighter, 'crush');
  const crush = grip ? [unarmed(sheet, 'crush', 'Crush', grip)] : [];
  return [...carried(sheet), punch, kick, ...crush];
}

export function isUnarmed({ id }: Weapon): boolean {
  return UNARMED.includes(id);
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

/** `power` words a weapon's damage in the terms of the table's rules. */
export function weaponsInHand(
  scene: CyberpunkScene,
  power: (weapon: Weapon) => string,
): WeaponInHand[] {
  const { actor } = scene;
  return carried(actor.sheet).map((weapon) => {
    const metres = rangeOf(actor, weapon);
    const left = roundsLeft(actor, weapon);
    const fault = faultOf(scene, weapon);
    const facts = [power(asLoaded(actor, weapon))];
    if (metres !== null) facts.push(`${metres} m`);
    if (weapon.magazine > 0) facts.push(`${left} of ${weapon.magazine} rounds`);
    return {
      id: weapon.id,
      name: weapon.name || 'Weapon',
      summary: listed(...facts, sparesWords(actor, weapon)),
      power: power(asLoaded(actor, weapon)),
      total: signed(sum('Attack bonus', ...handling(scene, weapon)).value),
      rounds: roundsIn(actor, weapon),
      reload: fault ? fault.remedy : reload(scene, weapon),
    };
  });
}

/** A full gun has a reload only to change its load. */
function reload(scene: CyberpunkScene, weapon: Weapon): Action | undefined {
  const { actor, table } = scene;
  const isFull = roundsLeft(actor, weapon) >= weapon.magazine;
  const inGun = loadedId(actor, weapon);
  const spares = sparesLeft(actor, weapon).filter(({ load }) => !isFull || load !== inGun);
  if (isUsedUp(weapon) || (isFull && spares.length === 0)) return undefined;

  const price = scene.order.price(scene, { kind: 'reload', weapon });
  const choices = spares.map(({ load, count }) => {
    return { id: load, label: loadOf(table, load).name, note: `${count} left` };
  });
  const outcome = (spare: Choice | undefined): Outcome => {
    const paid = paying(price, actor);
    if (price.unfinished) return { summary: `Began reloading ${weapon.name}`, changed: [paid] };
    return {
      summary: `Reloaded ${weapon.name}${spare ? `: ${spare.label}` : ''}`,
      changed: [spare ? withSpareIn(paid, weapon, spare.id) : reloaded(paid, weapon)],
      clock: price.clock,
    };
  };
  const stock = sparesWords(actor, weapon);
  // With one kind left nothing is asked, so the button says if that changes the load.
  const change = spares.length === 1 ? spares.find(({ load }) => load !== inGun) : undefined;
  const toLoad = change
    ? withLoad(counted(change.count, 'spare'), loadOf(table, change.load))
    : stock;
  const isOut = countsSpares(weapon) && spares.length === 0;
  return {
    id: `reload-${weapon.id}`,
    label: 'Reload',
    note: listed(price.note, toLoad) || undefined,
    refusal:
      lacksLimb(scene) ?? (isOut ? `${weapon.name} has no spare magazines left.` : price.refusal),
    plan(form) {
      const field = { id: 'load', label: 'Magazine', choices, initial: inGun };
      const spare = choices.length > 0 && !price.unfinished ? form.choose(field) : undefined;
      const subtitle = `${weapon.name}, now ${loadOf(table, inGun).name}`;
      const left = roundsLeft(actor, weapon);
      const notes =
        left > 0 && !isFull ? [`This drops the ${counted(left, 'round')} left in it.`] : [];
      return { ...(spare && { subtitle, notes }), resolve: () => outcome(spare) };
    },
  };
}
