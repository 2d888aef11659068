import type { Action } from '../../contracts/action';
import { withCondition } from '../../contracts/fighter';
import { d10, type Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import type { Aside } from '../../core/shapes';
import { type Term, term } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';
import { type Armour, LIMITS, LOCATIONS, type Location } from './sheet';

export const LOCATION_NAMES: Record<Location, string> = {
  head: 'Head',
  torso: 'Torso',
  rightArm: 'Right arm',
  leftArm: 'Left arm',
  rightLeg: 'Right leg',
  leftLeg: 'Left leg',
};

const LOCATION_CHOICES = LOCATIONS.map((id) => ({ id, label: LOCATION_NAMES[id] }));

const LOCATION_DIE: Location[] = [
  'head',
  'torso',
  'torso',
  'torso',
  'rightArm',
  'leftArm',
  'rightLeg',
  'rightLeg',
  'leftLeg',
  'leftLeg',
];

export function byLocation<Value>(at: (location: Location) => Value): Record<Location, Value> {
  return {
    head: at('head'),
    torso: at('torso'),
    rightArm: at('rightArm'),
    leftArm: at('leftArm'),
    rightLeg: at('rightLeg'),
    leftLeg: at('leftLeg'),
  };
}

export function rollLocation(roll: Roll, label: string, aside: () => Aside): Location {
  const at = (face: number): Location => LOCATION_DIE[face - 1] ?? 'torso';
  return at(roll({ ...d10(label), caption: (face) => LOCATION_NAMES[at(face)], aside }));
}

/** A location that is known beforehand, or undefined if it is to be rolled. */
export function chooseLocation(form: Form, label: string): Location | undefined {
  const choices = [{ id: 'rolled' as const, label: 'Rolled' }, ...LOCATION_CHOICES];
  const { id } = form.choose({ id: 'at', label, choices, place: 'chip' });
  return id === 'rolled' ? undefined : id;
}

export function spNow(fighter: CyberpunkFighter, layer: Armour, location: Location): number {
  return Math.max(0, layer.sp[location] - (fighter.condition.wear[layer.id]?.[location] ?? 0));
}

/** In the order of the sheet, except that nothing is worn under an implant. */
export function outermostFirst(armour: Armour[]): Armour[] {
  return armour.toSorted((a, b) => Number(a.implanted) - Number(b.implanted));
}

/** Its value is its SP. */
export interface Layer extends Term {
  hard: boolean;
}

export function coverLayer(sp: number): Layer {
  return { ...term('Cover', sp), hard: true };
}

/** Each layer over a location, outermost first. Cover is one more. */
export function layersAt(fighter: CyberpunkFighter, location: Location, coverSp = 0): Layer[] {
  const worn = outermostFirst(fighter.sheet.armour).filter((layer) => layer.worn);
  const layers = worn.map((layer) => ({
    ...term(layer.name, spNow(fighter, layer, location)),
    hard: layer.hard === true,
  }));
  return [coverLayer(coverSp), ...layers].filter((layer) => layer.value > 0);
}

export function withSp(
  fighter: CyberpunkFighter,
  layer: Armour,
  location: Location,
  sp: number,
): CyberpunkFighter {
  const { wear } = fighter.condition;
  const layerWear = { ...wear[layer.id], [location]: Math.max(0, layer.sp[location] - sp) };
  return withCondition(fighter, { wear: { ...wear, [layer.id]: layerWear } });
}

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
