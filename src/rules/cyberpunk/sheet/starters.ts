import { gearFromText } from '../../common/belongings';
import type { Starter, Starters } from '../../contracts/guide';
import type { Form } from '../../core/form';
import { byLocation } from './armour';
import { BLANK, skills } from './blank';
import { ARMOUR, WEAPONS } from './gear';
import { npc } from './npc';
import { type CyberpunkSheet, LIMITS } from './sheet';
import { nameOfSkill } from './skills';

function starter(
  name: string,
  stats: Partial<CyberpunkSheet['stats']>,
  levels: Record<string, number>,
  rest: Partial<CyberpunkSheet>,
): Starter {
  return {
    name,
    sheet: { ...BLANK, ...rest, stats: { ...BLANK.stats, ...stats }, skills: skills(levels) },
  };
}

function quick(form: Form, usesMap = false): CyberpunkSheet {
  const stat = (id: string, label: string): number =>
    form.number({ id, label, ...LIMITS.stat, initial: 6 });
  const level = (id: string, label: string, initial: number): number =>
    form.number({ id, label, ...LIMITS.skill, initial });
  const REF = stat('ref', 'REF');
  const wits = stat('wits', 'INT and COOL');
  const BODY = stat('body', 'BODY');
  const MA = usesMap ? stat('ma', 'MA') : BLANK.stats.MA;
  const skill = level('skill', 'Weapon skill', 4);
  const dodge = level('dodge', 'Dodge', 2);
  const combatSense = level('sense', 'Combat Sense', 0);
  const sp = form.number({ id: 'sp', label: 'SP, all but the head', ...LIMITS.sp, initial: 10 });
  const choices = Object.values(WEAPONS).map((weapon) => ({
    id: weapon.id,
    label: weapon.name,
    weapon,
  }));
  const { weapon } = form.choose({
    id: 'weapon',
    label: 'Weapon',
    choices,
    initial: WEAPONS.mediumPistol.id,
  });
  const armour = {
    ...ARMOUR.leathers,
    name: 'Armour',
    sp: byLocation((at) => (at === 'head' ? 0 : sp)),
  };
  return {
    ...BLANK,
    stats: { ...BLANK.stats, REF, INT: wits, COOL: wits, BODY, MA },
    combatSense,
    skills: skills({ [nameOfSkill(weapon.skill)]: skill, Dodge: dodge }),
    weapons: [weapon],
    armour: sp > 0 ? [armour] : [],
  };
}

export const starters: Starters = {
  blank: BLANK,
  quick,
  npc,
  sample: starter(
    'Vesper',
    { INT: 7, REF: 9, TECH: 4, COOL: 8, ATTR: 6, LUCK: 6, MA: 6, BODY: 7 },
    {
      Handgun: 6,
      Submachinegun: 4,
      Melee: 4,
      Brawling: 3,
      Dodge: 4,
      Athletics: 4,
      Awareness: 6,
      Stealth: 4,
      'First Aid': 2,
    },
    {
      role: 'Solo',
      combatSense: 5,
      weapons: [WEAPONS.heavyPistol, WEAPONS.smg, WEAPONS.knife],
      armour: [ARMOUR.jacket],
      boosts: [
        {
          id: 'booster',
          name: 'Reflex booster',
          bonuses: [{ to: 'initiative', amount: 2 }],
          active: false,
        },
      ],
      gear: gearFromText('Phone\nTorch\nMirrored glasses'),
      money: 350,
    },
  ),
  party: [
    starter(
      'Doc',
      { INT: 9, REF: 6, TECH: 8, COOL: 6 },
      { Handgun: 3, Dodge: 3, 'Medical Tech': 7 },
      { role: 'Medtech', weapons: [WEAPONS.mediumPistol], armour: [ARMOUR.vest] },
    ),
    starter(
      'Rook',
      { REF: 8, COOL: 7, BODY: 10 },
      { Rifle: 6, Brawling: 5, Dodge: 2, Athletics: 4 },
      {
        role: 'Nomad',
        weapons: [WEAPONS.shotgun, WEAPONS.grenade],
        armour: [ARMOUR.jacket, ARMOUR.leathers],
      },
    ),
    starter(
      'Juno',
      { INT: 10, REF: 7, LUCK: 8, BODY: 4 },
      { Handgun: 3, Dodge: 5, Programming: 7 },
      { role: 'Netrunner', weapons: [WEAPONS.lightPistol], armour: [ARMOUR.vest] },
    ),
    starter(
      'Marlow',
      { INT: 7, REF: 7, COOL: 9, BODY: 6 },
      { Submachinegun: 5, Dodge: 4, Streetwise: 7 },
      { role: 'Fixer', weapons: [WEAPONS.smg], armour: [ARMOUR.jacket] },
    ),
  ],
  templates: [
    starter(
      'Ganger',
      { INT: 4, REF: 6, BODY: 6 },
      { Handgun: 4, Melee: 3, Dodge: 2 },
      { weapons: [WEAPONS.mediumPistol, WEAPONS.knife], armour: [ARMOUR.leathers] },
    ),
    starter(
      'Guard',
      { REF: 7, COOL: 6, BODY: 7 },
      { Submachinegun: 5, Brawling: 3, Dodge: 3, Awareness: 4 },
      { weapons: [WEAPONS.smg], armour: [ARMOUR.helmet, ARMOUR.jacket] },
    ),
    starter(
      'Boss',
      { INT: 7, REF: 9, COOL: 9, BODY: 9 },
      { Handgun: 7, Melee: 6, Dodge: 5, Awareness: 5 },
      {
        combatSense: 4,
        weapons: [WEAPONS.heavyPistol, WEAPONS.sword],
        armour: [ARMOUR.jacket, ARMOUR.skinweave],
      },
    ),
    starter(
      'Trooper',
      { INT: 6, REF: 9, COOL: 8, BODY: 9 },
      { Rifle: 7, Athletics: 5, Dodge: 4, Awareness: 6 },
      {
        combatSense: 3,
        weapons: [WEAPONS.assaultRifle, WEAPONS.grenade],
        armour: [ARMOUR.hardSuit],
      },
    ),
  ],
};
