// The first half of setting up an attack, which both Cyberpunk damage systems share.

import { roundsLeft } from '../../common/magazine';
import { chooseTarget, type Target } from '../../common/target';
import type { Form } from '../../core/form';
import { type Term, term } from '../../core/workings';
import { sightOf } from '../melee/states';
import type { CyberpunkFighter, CyberpunkScene, FireMode } from '../scene';
import { chooseLocation } from '../sheet/armour';
import type { CyberpunkSheet, Location, Weapon } from '../sheet/sheet';
import { isShotgun } from '../sheet/shotguns';
import { asLoaded } from '../sheet/spares';
import { isAutomatic, rangeOf, weaponsOf } from '../sheet/weapons';
import { blastRadius } from './blast-radius';
import { chooseCover } from './cover';
import { chooseModifiers, type Effort, effortOf } from './effort';
import { CALLED_SHOT } from './modifiers';
import { type BandId, type BandNames, chooseDistance, outOfRange } from './range';

export interface Aim extends Effort {
  subtitle: string;
  weapon: Weapon;
  target: Target<CyberpunkSheet>;
  /** Undefined in melee. */
  band: BandId | undefined;
  bandNames: BandNames;
  mode: FireMode;
  rounds: number;
  coverSp: number;
  called: Location | undefined;
  /** In metres, of an attack that is a blast. */
  radius: number | undefined;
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
  const isRolled = mode !== 'suppress';
  const reach = rangeOf(actor, weapon);
  const distance =
    isRolled && weapon.kind !== 'melee'
      ? chooseDistance(form, rules.bandNames, reach, sight.metres)
      : undefined;
  const band = distance?.band;
  const objection = distance ? distance.refusal : outOfRange(sight.metres, reach);
  const modifiers = isRolled ? chooseModifiers(form, weapon, sight, mode) : [];
  const coverSp = chooseCover(form, sight.coverSp);
  const radius = mode === 'single' ? blastRadius(scene, weapon) : undefined;
  const isOneHit = (mode === 'single' && !radius) || mode === 'burst';
  const called = isOneHit ? chooseLocation(form, 'Called shot −4') : undefined;
  const terms = [fireModifier(mode, rounds, band), ...(called ? [CALLED_SHOT] : [])];
  const fired = { weapon, band, mode, rounds };
  return {
    ...fired,
    ...effortOf(scene, form, {
      ...fired,
      target: target.who,
      modifiers,
      terms,
      isRolled,
      objection,
    }),
    subtitle: target.who ? `${weapon.name} at ${target.who.name}` : weapon.name,
    bandNames: rules.bandNames,
    target,
    coverSp,
    called,
    radius,
  };
}

export function fireModifier(mode: FireMode, rounds: number, band: BandId | undefined): Term {
  if (mode === 'burst') return term('Burst', band === 'short' || band === 'medium' ? 3 : 0);
  if (mode === 'shells') return term(`${rounds} shells`, EACH_FURTHER_SHELL * (rounds - 1));
  if (mode !== 'auto') return term(MODE_NAMES[mode], 0);
  const tens = Math.floor(rounds / 10);
  const isNear = band === 'pointBlank' || band === 'short';
  return term(`Full auto, ${rounds} rounds`, isNear ? tens : -tens);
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
