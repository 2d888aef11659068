// Items of Foundry VTT's Cyberpunk 2020 system, on an actor or in a pack.
import { readDamage } from '../../rules/core/damage-notation';
import { zonesOf } from './armour';
import type { FoundArmour, FoundWeapon } from './found';
import { at, entriesOf, flagOf, isBlank, isObject, lineOf, listOf, nameIn, textOf } from './loose';
import { withoutMarkup } from './markup';
import { skillWithId } from './skill-names';
import { ammunitionNote } from './weapons';

/** These say no more than the weapon's kind, skill and rate of fire do. */
const PLAIN_ATTACK = /^(|(semi)?auto|melee|martial|mono|shotgun)$/i;

/** Foundry 10 renamed `data` to `system`, and old items live on inside new actors. */
export function systemOf(document: unknown): unknown {
  const system = at(document, 'system');
  return isObject(system) && Object.keys(system).length > 0 ? system : at(document, 'data');
}

export function typeOf(item: unknown): string {
  return nameIn(item, 'type').toLowerCase();
}

export function aboutOf(item: unknown): string {
  const texts = ['flavor', 'notes'].map((key) => withoutMarkup(textOf(at(systemOf(item), key))));
  return texts.filter((text) => !isBlank(text)).join(' ');
}

/** What cyberware does, from version 1.1 on. Before that there is only its description. */
export function worksOf(item: unknown): unknown {
  return typeOf(item) === 'cyberware' ? at(systemOf(item), 'CyberWorkType') : undefined;
}

/** Nearly all cyberware carries a placeholder weapon, so only its declared types count. */
export function worksAs(item: unknown, type: string): boolean {
  const works = worksOf(item);
  const types = [...listOf(at(works, 'Types')), at(works, 'Type')];
  return types.some((declared) => lineOf(declared).toLowerCase() === type);
}

export function isEquipped(item: unknown): boolean {
  return flagOf(at(systemOf(item), 'equipped')) ?? true;
}

export function isSwitchedOn(item: unknown): boolean {
  const system = systemOf(item);
  const hasSwitch = /^activatable$/i.test(nameIn(system, 'EffectMode'));
  return isEquipped(item) && (!hasSwitch || flagOf(at(system, 'EffectActive')) === true);
}

export function foundryWeapon(item: unknown): FoundWeapon | undefined {
  const isImplant = worksAs(item, 'weapon');
  if (!isImplant && typeOf(item) !== 'weapon') return undefined;
  const weapon = isImplant ? at(worksOf(item), 'Weapon') : systemOf(item);
  const skill = nameIn(weapon, 'attackSkill');
  const attack = nameIn(weapon, 'attackType');
  // "Auto" says nothing: the old packs give it to every pistol.
  const isMelee = /^(melee|mono|martial|beast)/i.test(attack);
  const byRange = entriesOf(at(weapon, 'rangeDamages'))
    .map(([, damage]) => lineOf(damage))
    .filter(Boolean)
    .join('/');
  const falling = ['close', 'medium', 'far']
    .map((key) => nameIn(at(weapon, 'rangeDamages'), key))
    .join('/');
  const damage = at(weapon, 'damage');
  const ammunition = nameIn(weapon, 'ammoType');
  const type = /shotgun/i.test(attack) ? 'shotgun' : nameIn(weapon, 'weaponType');
  const about = [
    ammunitionNote(ammunition),
    !PLAIN_ATTACK.test(attack) && `Attack type: ${attack}.`,
    byRange && `By range: ${byRange}.`,
    aboutOf(item),
  ];
  return {
    name: nameIn(item),
    type: isMelee ? 'melee' : type,
    damage: readDamage(falling).ok ? falling : damage,
    load: /^mono/i.test(attack) ? 'mono' : ammunition,
    reliability: at(weapon, 'reliability'),
    implanted: isImplant,
    skill: skillWithId(skill) ?? skill,
    martial: /^martial/i.test(attack),
    piercing: flagOf(at(weapon, 'ap')),
    accuracy: at(weapon, 'accuracy'),
    range: at(weapon, 'range'),
    rateOfFire: at(weapon, 'rof'),
    magazine: at(weapon, 'shots'),
    roundsLeft: at(weapon, 'shotsLeft'),
    about: about.filter(Boolean).join(' '),
  };
}

export function foundryArmour(item: unknown): FoundArmour | undefined {
  const implanted = worksAs(item, 'armor');
  if (!implanted && typeOf(item) !== 'armor') return undefined;
  const armour = implanted ? worksOf(item) : systemOf(item);
  // A zone may only say that it is covered, with one SP for the whole piece.
  const spOf = (zone: unknown): unknown => {
    const sp = isObject(zone) ? at(zone, 'stoppingPower') : zone;
    return sp === true ? (at(armour, 'stoppingPower') ?? at(armour, 'sp') ?? sp) : sp;
  };
  return {
    name: nameIn(item),
    sp: zonesOf(at(armour, implanted ? 'Locations' : 'coverage'), spOf),
    wear: zonesOf(at(armour, 'coverage'), (zone) => at(zone, 'ablation')),
    ev: at(armour, 'encumbrance'),
    hard: /^hard/i.test(nameIn(armour, 'armorType')),
    worn: isSwitchedOn(item),
    implanted,
    about: aboutOf(item),
  };
}
