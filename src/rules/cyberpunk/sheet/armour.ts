import { withCondition } from '../../contracts/fighter';
import { d10, type Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import type { Aside } from '../../core/shapes';
import { type Term, term } from '../../core/workings';
import type { CyberpunkFighter } from '../scene';
import { type Armour, LOCATIONS, type Location } from './sheet';

export const LOCATION_NAMES: Record<Location, string> = {
  head: 'Head',
  torso: 'Torso',
  rightArm: 'Right arm',
  leftArm: 'Left arm',
  rightLeg: 'Right leg',
  leftLeg: 'Left leg',
};

export const LOCATION_CHOICES = LOCATIONS.map((id) => ({ id, label: LOCATION_NAMES[id] }));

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
