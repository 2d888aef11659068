// Damage to armour and cyberlimbs that the referee calls, under either damage system.
import type { Action } from '../../contracts/action';
import { limbWords, withLimbDamage } from '../cyberware/limb-damage';
import { cyberlimbsOf, limbName } from '../cyberware/limbs';
import type { CyberpunkFighter } from '../scene';
import { LOCATION_CHOICES, spNow, withSp } from '../sheet/armour';
import { LIMITS, LOCATIONS } from '../sheet/sheet';

/** Lowers or mends a layer's SP by hand, as the referee calls it. */
export function armourActions(fighter: CyberpunkFighter): Action[] {
  const layers = fighter.sheet.armour
    .filter((layer) => layer.worn && LOCATIONS.some((location) => layer.sp[location] > 0))
    .map((layer) => ({ id: layer.id, label: layer.name, layer }));
  if (layers.length === 0) return [];
  const plan: Action['plan'] = (form) => {
    const { layer } = form.choose({ id: 'layer', label: 'Layer', choices: layers, clears: ['sp'] });
    const covered = LOCATION_CHOICES.filter(({ id }) => layer.sp[id] > 0);
    const at = form.choose({ id: 'at', label: 'Location', choices: covered, clears: ['sp'] });
    const limits = { min: LIMITS.sp.min, max: layer.sp[at.id] };
    const initial = spNow(fighter, layer, at.id);
    const sp = form.number({ id: 'sp', label: 'SP now', ...limits, initial });
    const subtitle = `${layer.name}, ${at.label.toLowerCase()}`;
    const changed = [withSp(fighter, layer, at.id, sp)];
    return { subtitle, resolve: () => ({ summary: `${subtitle}: SP ${sp}`, changed }) };
  };
  return [{ id: 'wear', label: 'Change armour SP', plan }];
}

/** Sets a limb's damage by hand, to mend it or to correct it. */
export function limbActions(fighter: CyberpunkFighter): Action[] {
  const choices = cyberlimbsOf(fighter).map((limb) => ({
    id: limb.at,
    label: limbName(limb.at),
    limb,
  }));
  if (choices.length === 0) return [];
  const plan: Action['plan'] = (form) => {
    const { limb, label } = form.choose({ id: 'limb', label: 'Limb', choices, clears: ['damage'] });
    const field = { id: 'damage', label: 'Damage afterwards', min: 0, max: limb.destroyed };
    const damage = form.number({ ...field, initial: limb.damage });
    const summary = `${label}: ${limbWords({ ...limb, damage })}`;
    const changed = [withLimbDamage(fighter, limb, damage)];
    return { subtitle: label, notes: [summary], resolve: () => ({ summary, changed }) };
  };
  return [{ id: 'cyberlimb', label: 'Mend or correct a cyberlimb', plan }];
}
