// From a PF to boxes and the stun save.

import type { Table } from '../../../contracts/table';
import { d6, type Roll } from '../../../core/dice';
import { UNROUNDED } from '../../../core/numbers';
import type { Body } from '../../../core/shapes';
import {
  atLeast,
  becomes,
  minus,
  named,
  plus,
  sum,
  type Term,
  term,
  times,
  type Working,
} from '../../../core/workings';
import { rollSave } from '../../check';
import type { LimbHit } from '../../cyberware/limb-hits';
import { type Cyberlimb, cyberlimbsOf, withCyberlimbs } from '../../cyberware/limbs';
import type { CyberpunkFighter } from '../../scene';
import { byLocation, LOCATION_NAMES, layersAt, rollLocation } from '../../sheet/armour';
import type { Location } from '../../sheet/sheet';
import { btm, plainSaves, type SaveBases, saveBases } from '../../sheet/stats';
import { armourValue } from './armour-value';
import type { ThirdWounds } from './stored';
import { BOXES, stunSave, woundsOf } from './wounds';

/** The text has no cyberlimbs, so this is our stand-in. */
const POINTS_PER_BOX = 4;

/** The numbers of whoever is hit. */
export interface Victim {
  av: Record<Location, number>;
  btm: number;
  bases: SaveBases;
  cyberlimbs: Cyberlimb[];
  wounds: ThirdWounds;
}

export interface Hit extends LimbHit {
  gotThrough: boolean;
  boxes: Working;
}

export function victimOf(fighter: CyberpunkFighter, coverSp: number, table: Table): Victim {
  return {
    av: byLocation((at) => armourValue(layersAt(fighter, at, coverSp), table).value),
    btm: btm(fighter).value,
    bases: saveBases(fighter),
    cyberlimbs: cyberlimbsOf(fighter),
    wounds: woundsOf(fighter),
  };
}

/** Someone unhurt who is known only by three numbers. Books print BTM negative; either will do. */
export function plainVictim(av: number, btmAsWritten: number, body: number): Victim {
  return {
    av: byLocation(() => av),
    btm: Math.abs(btmAsWritten),
    bases: plainSaves(body),
    cyberlimbs: [],
    wounds: { boxes: 0, stunned: false },
  };
}

export function bodyOf(victim: Victim, struck?: Location): Body {
  return withCyberlimbs(victim.cyberlimbs, {
    title: 'AV',
    armour: victim.av,
    ...(struck && { struck }),
  });
}

export function rollHit(roll: Roll, pf: Term, victim: Victim, called?: Location): Hit {
  const before = sum('Boxes', term('PF', pf.value));
  const location =
    called ??
    rollLocation(roll, 'Location', () => ({
      body: bodyOf(victim),
      working: named('So far', before),
    }));
  const past = plus(before, term(`${LOCATION_NAMES[location]} AV`, -victim.av[location]));
  if (past.value < 0) return { location, gotThrough: false, boxes: atLeast(past, 0) };

  const die = roll({
    ...d6('Damage'),
    aside: () => ({ body: bodyOf(victim, location), working: named('So far', past) }),
  });
  const rolled = plus(past, term('d6', die));
  if (victim.cyberlimbs.some(({ at }) => at === location)) {
    const toLimb = times(rolled, 'Points for each box', POINTS_PER_BOX, UNROUNDED);
    const boxes = becomes(toLimb, 'A cyberlimb takes it all', 0);
    return { location, gotThrough: true, toLimb, boxes };
  }
  const boxes = plus(rolled, minus(term('BTM', victim.btm)));
  return { location, gotThrough: true, boxes: atLeast(boxes, 0) };
}

export interface Marked {
  wounds: ThirdWounds;
  save?: { number: Working; passed: boolean; words: string };
}

/** Marks the boxes and, where it can matter, rolls the save. */
export function markBoxes(roll: Roll, victim: Victim, damage: number): Marked {
  if (damage === 0) return { wounds: victim.wounds };
  const { stunned } = victim.wounds;
  const boxes = victim.wounds.boxes + damage;
  if (stunned || boxes >= BOXES) return { wounds: { boxes, stunned } };
  const number = stunSave(victim.bases, boxes);
  const save = rollSave(roll, number);
  return { wounds: { boxes, stunned: !save.passed }, save: { number, ...save } };
}
