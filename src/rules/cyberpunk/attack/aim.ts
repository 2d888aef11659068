// The first half of setting up an attack, which both Cyberpunk damage systems share.

import { afterAttack } from '../../common/effects';
import { declareLuck, spendLuck } from '../../common/luck';
import { fire, reloadNeeded, roundsLeft } from '../../common/magazine';
import { chooseTarget, type Target } from '../../common/target';
import type { Action } from '../../contracts/action';
import type { Form } from '../../core/form';
import { sum, type Term, term, type Working } from '../../core/workings';
import { freeModifier } from '../check';
import { pinned, sightOf } from '../melee/states';
import type { CyberpunkFighter, CyberpunkScene, FireMode, Price, Sight } from '../scene';
import { paying } from '../scene';
import { chooseLocation } from '../sheet/armour';
import type { CyberpunkSheet, Location, Weapon } from '../sheet/sheet';
import { isShotgun } from '../sheet/shotguns';
import { asLoaded } from '../sheet/spares';
import { faultOf } from '../sheet/trouble';
import { isAutomatic, isUsedUp, lacksLimb, rangeOf, weaponsOf } from '../sheet/weapons';
import { chooseCover } from './cover';
import { againstFoe } from './foes';
import { handling } from './handling';
import { CALLED_SHOT, MODIFIERS, type Modifier } from './modifiers';
import { type BandId, type BandNames, chooseDistance, outOfRange } from './range';

export interface Aim {
  subtitle: string;
  weapon: Weapon;
  target: Target<CyberpunkSheet>;
  /** Undefined in melee. */
  band: BandId | undefined;
  mode: FireMode;
  rounds: number;
  coverSp: number;
  called: Location | undefined;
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

/** Where the two damage systems differ. */
export interface AimRules {
  bandNames: BandNames;
  automaticModes: FireMode[];
  /** An automatic shotgun rolls for each shell, in place of those modes and a burst. */
  rollsShells?: boolean;
}

const MODE_NAMES: Record<FireMode, string> = {
  single: 'Single',
  burst: 'Burst',
  auto: 'Full auto',
  suppress: 'Suppress',
  shells: 'Full auto',
};
const BURST_ROUNDS = 3;
const EACH_FURTHER_SHELL = -2;

export function takeAim(scene: CyberpunkScene, form: Form, rules: AimRules): Aim {
  const { actor, order } = scene;
  const weapon = chooseWeapon(actor, form);
  const target = chooseTarget(scene, form);
  const sight = sightOf(scene, target.who, order.sight(scene, target.who, weapon));
  const { mode, rounds } = chooseFire(actor, weapon, rules, form);
  // Suppressive fire has no attack roll to modify.
  const isRolled = mode !== 'suppress';
  const reach = rangeOf(actor, weapon);
  const distance =
    isRolled && weapon.kind !== 'melee'
      ? chooseDistance(form, rules.bandNames, reach, sight.metres)
      : undefined;
  const band = distance?.band;
  const tooFar = distance ? distance.refusal : outOfRange(sight.metres, reach);
  const modifiers = isRolled ? chooseModifiers(form, weapon, sight, mode) : [];
  const isSnap = modifiers.some(({ id }) => id === 'snap');
  const fault = faultOf(scene, weapon);
  const coverSp = chooseCover(form, sight.coverSp);
  const isOneHit = mode === 'single' || mode === 'burst';
  const called = isOneHit ? chooseLocation(form, 'Called shot −4') : undefined;
  const luck = isRolled ? declareLuck(scene, form) : term('Luck', 0);
  const price = order.price(scene, {
    kind: 'attack',
    weapon,
    mode,
    rounds,
    target: target.who,
    modifiers: modifiers.map(({ id }) => id),
  });

  const bonus = sum(
    'Attack bonus',
    ...handling(scene, weapon, { band, isSnap, isFullAuto: isFullAuto(mode) }),
    fireModifier(mode, rounds, band),
    ...modifiers.map(({ name, value }) => term(name, value)),
    ...(called ? [CALLED_SHOT] : []),
    ...price.modifiers,
    ...(isRolled ? againstFoe(form, actor, target.who) : []),
    ...(isRolled ? [freeModifier(form)] : []),
    luck,
  );
  return {
    subtitle: target.who ? `${weapon.name} at ${target.who.name}` : weapon.name,
    weapon,
    target,
    band,
    mode,
    rounds,
    coverSp,
    called,
    bonus,
    luck: luck.value,
    price,
    after: spendLuck(fire(afterAttack(paying(price, actor)), weapon, rounds), luck.value),
    refusal:
      pinned(actor) ??
      lacksLimb(scene, weapon) ??
      fault?.refusal ??
      shortOfRounds(actor, weapon, rounds) ??
      tooFar ??
      price.refusal,
    remedy: fault ? fault.remedy : reloadNeeded(scene, weapon, rounds),
  };
}

function isFullAuto(mode: FireMode): boolean {
  return mode === 'auto' || mode === 'shells';
}

export function fireModifier(mode: FireMode, rounds: number, band: BandId | undefined): Term {
  if (mode === 'burst') return term('Burst', band === 'short' || band === 'medium' ? 3 : 0);
  if (mode === 'shells') return term(`${rounds} shells`, EACH_FURTHER_SHELL * (rounds - 1));
  if (mode !== 'auto') return term(MODE_NAMES[mode], 0);
  const tens = Math.floor(rounds / 10);
  const isNear = band === 'pointBlank' || band === 'short';
  return term(`Full auto, ${rounds} rounds`, isNear ? tens : -tens);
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

export function chooseWeapon(actor: CyberpunkFighter, form: Form): Weapon {
  const choices = weaponsOf(actor).map((weapon) => ({
    id: weapon.id,
    label: weapon.name || 'Weapon',
    weapon: asLoaded(actor, weapon),
  }));
  const field = { id: 'weapon', label: 'Weapon', choices, remember: true };
  return form.choose({ ...field, clears: ['mode', 'rounds'] }).weapon;
}

function chooseFire(
  actor: CyberpunkFighter,
  weapon: Weapon,
  rules: AimRules,
  form: Form,
): { mode: FireMode; rounds: number } {
  const rate = weapon.kind === 'gun' ? weapon.rateOfFire : 1;
  const isShells = rules.rollsShells && isAutomatic(weapon) && isShotgun(weapon);
  const modes: FireMode[] = ['single'];
  if (rate >= BURST_ROUNDS) modes.push('burst');
  if (isAutomatic(weapon)) modes.push(...rules.automaticModes);
  const offered: FireMode[] = isShells ? ['single', 'auto'] : modes;
  const choices = offered.map((id) => ({ id, label: MODE_NAMES[id] }));
  const mode = form.choose({ id: 'mode', label: 'Fire', choices, remember: { per: weapon.id } }).id;
  if (mode === 'single') return { mode, rounds: 1 };
  if (mode === 'burst') return { mode, rounds: BURST_ROUNDS };

  const max = Math.max(1, Math.min(rate, roundsLeft(actor, weapon)));
  if (isShells) {
    const field = { id: 'shells', label: 'Shells', min: 1, max, initial: 2 };
    return { mode: 'shells', rounds: form.number(field) };
  }
  return {
    mode,
    rounds: form.number({ id: 'rounds', label: 'Rounds', min: 1, max, initial: max }),
  };
}

export function shortOfRounds(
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
