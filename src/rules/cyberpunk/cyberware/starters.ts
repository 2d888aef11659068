// Generic cyberware of our own. Humanity is rolled for at the table, so each cost is a usual one.

import type { Bonus } from '../../contracts/effect';
import { byLocation } from '../sheet/armour';
import { ARMOUR, WEAPONS } from '../sheet/gear';
import type { Limb } from '../sheet/sheet';
import { type Implant, PLAIN_CYBERWARE } from './install';
import { limbName } from './limbs';

function item(id: string, name: string, humanity: number, parts: Partial<Implant>): Implant {
  return { ...PLAIN_CYBERWARE, id, name, humanity, ...parts };
}

function gives(to: string, amount: number): { bonuses: Bonus[] } {
  return { bonuses: [{ to, amount }] };
}

function limb(at: Limb): Implant {
  return item(at, limbName(at), 7, { limb: { at, useless: 20, destroyed: 30, punch: 1 } });
}

function option(sdp: number, punch: number): Partial<Implant> {
  return { limbOption: { at: 'rightArm', sdp, punch } };
}

function frame(strength: number, humanity: number): Implant {
  const parts = { strength, ...gives('REF', -1) };
  return item(`frame-${strength}`, `Linear frame ${strength}`, humanity, parts);
}

const SPEEDWARE = { group: 'speedware' };

export const CYBERWARE = {
  rightArm: limb('rightArm'),
  leftArm: limb('leftArm'),
  rightLeg: limb('rightLeg'),
  leftLeg: limb('leftLeg'),
  myomar: item('myomar', 'Thickened myomar', 2, option(5, 2)),
  rams: item('rams', 'Hydraulic rams', 3, option(10, 3)),
  joints: item('joints', 'Reinforced joints', 1, option(5, 0)),
  kerenzikov1: item('kerenzikov-1', 'Kerenzikov +1', 4, {
    ...SPEEDWARE,
    ...gives('initiative', 1),
  }),
  kerenzikov2: item('kerenzikov-2', 'Kerenzikov +2', 7, {
    ...SPEEDWARE,
    ...gives('initiative', 2),
  }),
  sandevistan: item('sandevistan', 'Sandevistan', 2, {
    ...SPEEDWARE,
    ...gives('initiative', 3),
    timer: { turns: '5', isDelayed: true },
  }),
  adrenal: item('adrenal', 'Adrenal booster', 7, {
    ...gives('REF', 1),
    timer: { turns: '1d6+2', perDay: 3 },
  }),
  link: item('link', 'Smartgun link', 2, { smartgunLink: true }),
  chip: item('chip', 'Skill chip', 0, { chip: { level: 1 } }),
  lace: item('lace', 'Muscle and bone lace', 2, gives('BODY', 2)),
  muscle1: item('muscle-1', 'Grafted muscle +1', 7, gives('BODY', 1)),
  muscle2: item('muscle-2', 'Grafted muscle +2', 7, gives('BODY', 2)),
  frame12: frame(12, 7),
  frame14: frame(14, 7),
  frame16: frame(16, 11),
  skinweave: item('skinweave', 'Skinweave', 7, { armour: ARMOUR.skinweave }),
  subdermal: item('subdermal', 'Subdermal armour', 7, {
    armour: { ...ARMOUR.vest, sp: byLocation((at) => (at === 'torso' ? 18 : 0)) },
  }),
  blades: item('blades', 'Hand blades', 7, {
    weapon: { ...WEAPONS.knife, name: 'Hand blades', damage: '1d6+3' },
  }),
  gun: item('gun', 'Pop-up pistol', 7, {
    weapon: { ...WEAPONS.mediumPistol, name: 'Pop-up pistol' },
  }),
  nanosurgeons: item('nanosurgeons', 'Nanosurgeons', 2, gives('healingRate', 2)),
  antibodies: item('antibodies', 'Enhanced antibodies', 2, gives('healing', 1)),
} satisfies Record<string, Implant>;
