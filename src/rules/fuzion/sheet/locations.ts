import type { Table } from '../../contracts/table';
import { dice, type Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import { NEAREST, numeral } from '../../core/numbers';
import { chosen } from '../../core/option';
import type { Aside, BodyPart } from '../../core/shapes';
import { atLeast, minus, plus, times, type Working } from '../../core/workings';
import { HIT_LOCATIONS } from '../options';
import type { LocationId } from '../stored';
import type { Zone } from './sheet';

export interface Location {
  id: LocationId;
  label: string;
  /** The highest 3d6 that hits it. */
  upTo: number;
  factor: number;
  calledShot: number;
  zone: Zone;
}

export const LOCATION_NAMES: Record<LocationId, string> = {
  head: 'Head',
  hand: 'Hand',
  arm: 'Arm',
  shoulder: 'Shoulder',
  chest: 'Chest',
  stomach: 'Stomach',
  vitals: 'Vitals',
  thigh: 'Thigh',
  leg: 'Leg',
  foot: 'Foot',
  body: 'Body',
};

function location(
  id: LocationId,
  upTo: number,
  factor: number,
  calledShot: number,
  zone: Zone,
): Location {
  return { id, label: LOCATION_NAMES[id], upTo, factor, calledShot, zone };
}

export const LOCATIONS = [
  location('head', 5, 2, -6, 'head'),
  location('hand', 6, 0.5, -4, 'arms'),
  location('arm', 8, 0.5, -3, 'arms'),
  location('shoulder', 9, 1, -3, 'torso'),
  location('chest', 11, 1, -1, 'torso'),
  location('stomach', 12, 1.5, -5, 'torso'),
  location('vitals', 13, 1.5, -6, 'torso'),
  location('thigh', 14, 1, -2, 'legs'),
  location('leg', 16, 0.5, -3, 'legs'),
  location('foot', 18, 0.5, -4, 'legs'),
];

/** Where every hit lands at a table that plays without locations. */
const BODY = location('body', 18, 1, 0, 'torso');

/** Fuzion does not tell left from right. */
const PARTS: Record<Zone, BodyPart[]> = {
  head: ['head'],
  torso: ['torso'],
  arms: ['rightArm', 'leftArm'],
  legs: ['rightLeg', 'leftLeg'],
};

export function partsAt(id: LocationId): BodyPart[] {
  return PARTS[(LOCATIONS.find((at) => at.id === id) ?? BODY).zone];
}

export function playsLocations(table: Table): boolean {
  return chosen(table, HIT_LOCATIONS) === 'locations';
}

function locationAt(thrown: number): Location {
  return LOCATIONS.find(({ upTo }) => thrown <= upTo) ?? BODY;
}

export function rollLocation(
  roll: Roll,
  table: Table,
  known: Location | undefined,
  aside: () => Aside,
): Location {
  if (!playsLocations(table)) return BODY;
  const caption = (thrown: number): string => locationAt(thrown).label;
  return known ?? locationAt(roll({ ...dice(3, 6, 'Location'), caption, aside }));
}

/** A location that is known beforehand, or undefined if it is to be rolled. */
export function chooseLocation(form: Form, how: 'called' | 'struck'): Location | undefined {
  const label = how === 'called' ? 'Called shot' : 'Location';
  const noteFor = ({ calledShot, factor }: Location): string =>
    how === 'called' ? `${numeral(calledShot)}, × ${factor}` : `× ${factor}`;
  const known = LOCATIONS.map((at) => ({ id: at.id, label: at.label, note: noteFor(at) }));
  const choices = [{ id: 'rolled', label: 'Rolled' }, ...known];
  const { id } = form.choose({ id: 'at', label, choices, place: 'chip' });
  return LOCATIONS.find((at) => at.id === id);
}

/** The location's factor counts after all armour. */
export function getsThrough(dealt: Working, armour: Working, at: Location): Working {
  const pastArmour = atLeast(plus(dealt, minus(armour)), 0);
  return pastArmour.value === 0 ? pastArmour : times(pastArmour, at.label, at.factor, NEAREST);
}
