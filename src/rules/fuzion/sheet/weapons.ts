import { attackBonuses } from '../../common/effects';
import { reloaded, roundsIn, roundsLeft } from '../../common/magazine';
import type { Action } from '../../contracts/action';
import type { WeaponInHand } from '../../contracts/scene';
import type { Form } from '../../core/form';
import { signed } from '../../core/numbers';
import { THIS_FIGHT } from '../../core/remembering';
import { atLeast, sum, term, type Working } from '../../core/workings';
import { phaseAction } from '../order/time';
import type { Blow, FuzionFighter, FuzionScene, Rating } from '../scene';
import { PLAIN_WEAPON } from './gear';
import type { Weapon } from './sheet';
import { training, usualStatFor } from './skills';
import { type Played, statNow } from './stats';

function punch(fighter: Played): Weapon {
  const unarmed = { id: 'punch', name: 'Punch', skill: 'handtohand' } as const;
  return {
    ...PLAIN_WEAPON,
    ...unarmed,
    kind: 'melee',
    harm: 'stun',
    dc: statNow(fighter, 'STR').value,
  };
}

export function nameOf(weapon: Weapon): string {
  return weapon.name || 'Weapon';
}

export function blowKind(weapon: Weapon): Blow['kind'] {
  return weapon.harm === 'lethal' && weapon.kind === 'firearm' ? 'firearm' : weapon.harm;
}

export function chooseBlowKind(form: Form, label: string): Blow['kind'] {
  const choices = [
    { id: 'firearm', label: 'Firearm' },
    { id: 'lethal', label: 'Other lethal' },
    { id: 'stun', label: 'Stun' },
  ] as const;
  return form.choose({ id: 'kind', label, choices, remember: THIS_FIGHT }).id;
}

/** Each point of time that is saved takes 1 off. */
export function rushedDc(weapon: Weapon, rushed: number): Working {
  return atLeast(sum('DC', term('The weapon’s DC', weapon.dc), term('Rushed', -rushed)), 0);
}

export function chooseWeapon(fighter: Played, form: Form): Weapon {
  const weapons = [...fighter.sheet.weapons, punch(fighter)];
  const choices = weapons.map((weapon) => ({ id: weapon.id, label: nameOf(weapon), weapon }));
  return form.choose({ id: 'weapon', label: 'Weapon', choices, remember: true }).weapon;
}

export function outOfRounds(actor: FuzionFighter, weapon: Weapon): string | undefined {
  return roundsLeft(actor, weapon) > 0 ? undefined : `${nameOf(weapon)} is empty. Reload it.`;
}

/** What this fighter brings to every attack with this weapon. */
export function handling({ actor, damage, table }: FuzionScene, weapon: Weapon): Rating {
  return {
    ...training(actor, weapon.skill, usualStatFor(weapon)),
    modifiers: [
      term('Accuracy', weapon.accuracy),
      ...damage.penalties(actor, table),
      ...attackBonuses(actor, weapon.kind === 'melee'),
    ],
  };
}

export function weaponsInHand(scene: FuzionScene): WeaponInHand[] {
  const { actor, damage, table } = scene;
  const weapons = actor.sheet.weapons.length > 0 ? actor.sheet.weapons : [punch(actor)];
  return weapons.map((weapon) => {
    const left = roundsLeft(actor, weapon);
    const power = `DC ${weapon.dc}${weapon.harm === 'stun' ? ' stun' : ''}`;
    const facts = [power];
    if (weapon.kind !== 'melee') facts.push(`${weapon.range} m`);
    if (weapon.magazine > 0) facts.push(`${left} of ${weapon.magazine} rounds`);
    return {
      id: weapon.id,
      name: nameOf(weapon),
      summary: facts.join(' · '),
      power,
      total: signed(
        damage.method(blowKind(weapon), table).attackValue(handling(scene, weapon)).value,
      ),
      rounds: roundsIn(actor, weapon),
      reload: left < weapon.magazine ? reload(scene, weapon) : undefined,
    };
  });
}

function reload(scene: FuzionScene, weapon: Weapon): Action {
  return phaseAction(scene, `reload-${weapon.id}`, 'Reload', (actor) => ({
    summary: `Reloaded ${nameOf(weapon)}`,
    changed: [reloaded(actor, weapon)],
  }));
}
