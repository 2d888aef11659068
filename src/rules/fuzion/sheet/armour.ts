import type { Panel } from '../../contracts/scene';
import { type Body, figure } from '../../core/shapes';
import { sum, type Term, term, type Working } from '../../core/workings';
import { type Armour, type FuzionSheet, ZONES, type Zone } from './sheet';

export const ZONE_NAMES: Record<Zone, string> = {
  head: 'Head',
  torso: 'Torso',
  arms: 'Arms',
  legs: 'Legs',
};

export function wornOver(sheet: FuzionSheet, zone: Zone): Armour[] {
  return sheet.armour.filter((piece) => piece.worn && piece.covers.includes(zone));
}

export function kdTerm(piece: Armour): Term {
  return term(piece.name || 'Armour', piece.kd);
}

export function allOf(label: string, [first = term('No armour', 0), ...rest]: Term[]): Working {
  return sum(label, first, ...rest);
}

/** Pieces worn over one another add up. */
export function kdOver(sheet: FuzionSheet, zone: Zone): Working {
  const lethal = wornOver(sheet, zone).filter((piece) => !piece.stunOnly);
  return allOf('KD', lethal.map(kdTerm));
}

export function bodyOf(title: string, over: (zone: Zone) => Working): Body {
  const arm = over('arms').value;
  const leg = over('legs').value;
  const limbs = { rightArm: arm, leftArm: arm, rightLeg: leg, leftLeg: leg };
  return { title, armour: { head: over('head').value, torso: over('torso').value, ...limbs } };
}

export function armourPanel(note: string, over: (zone: Zone) => Working): Panel {
  const figures = ZONES.map((zone) => figure(over(zone), ZONE_NAMES[zone]));
  return { title: 'Armour', note, figures, isArmour: true };
}
