// Items of Foundry VTT's Cyberpunk 2020 system, on an actor or in a pack.
import { zonesOf } from './armour';
import type { FoundArmour, FoundBoost, FoundWeapon } from './found';
import { at, entriesOf, flagOf, isBlank, isObject, lineOf, listOf, nameIn, textOf } from './loose';
import { withoutMarkup } from './markup';
import { numberIn } from './remarks';
import { skillWithId } from './skill-names';
import { statNamed } from './stats';

/** These say no more than the weapon's kind, skill and rate of fire do. */
const PLAIN_ATTACK = /^(|(semi)?auto|melee|martial)$/i;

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
function worksAs(item: unknown, type: string): boolean {
  const works = worksOf(item);
  const types = [...listOf(at(works, 'Types')), at(works, 'Type')];
  return types.some((declared) => lineOf(declared).toLowerCase() === type);
}

export function isEquipped(item: unknown): boolean {
  return flagOf(at(systemOf(item), 'equipped')) ?? true;
}

function isSwitchedOn(item: unknown): boolean {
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
  const about = [
    !PLAIN_ATTACK.test(attack) && `Attack type: ${attack}.`,
    byRange && `By range: ${byRange}.`,
    aboutOf(item),
  ];
  return {
    name: nameIn(item),
    type: isMelee ? 'melee' : nameIn(weapon, 'weaponType'),
    damage: at(weapon, 'damage'),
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
    worn: isSwitchedOn(item),
    implanted,
    about: aboutOf(item),
  };
}

export function foundryBoosts(item: unknown): FoundBoost[] {
  const works = worksOf(item);
  const shared = { name: nameIn(item), active: isSwitchedOn(item) };
  const toStats = (amounts: unknown): FoundBoost[] =>
    entriesOf(amounts).flatMap(([key, amount]) => {
      const raises = statNamed(key);
      return raises ? [{ ...shared, raises, amount }] : [];
    });
  const penalties = worksAs(item, 'armor') ? toStats(at(works, 'Penalties')).map(lowering) : [];
  if (!worksAs(item, 'characteristic')) return penalties;
  const amount = at(works, 'Checks', 'Initiative');
  return [...toStats(at(works, 'Stat')), { ...shared, raises: 'initiative', amount }, ...penalties];
}

/** A penalty is entered with either sign. */
function lowering(boost: FoundBoost): FoundBoost {
  const amount = numberIn(boost.amount);
  return amount === undefined ? boost : { ...boost, amount: -Math.abs(amount) };
}
