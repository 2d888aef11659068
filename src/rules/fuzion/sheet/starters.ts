import { gearFromText } from '../../common/belongings';
import type { Starter, Starters } from '../../contracts/guide';
import type { Form } from '../../core/form';
import { BLANK, skills } from './blank';
import { ARMOUR, WEAPONS } from './gear';
import { npc } from './npc';
import { type FuzionSheet, LIMITS } from './sheet';
import { nameOfSkill } from './skills';

function starter(
  name: string,
  stats: Partial<FuzionSheet['stats']>,
  levels: Record<string, number>,
  rest: Partial<FuzionSheet>,
): Starter {
  return {
    name,
    sheet: { ...BLANK, ...rest, stats: { ...BLANK.stats, ...stats }, skills: skills(levels) },
  };
}

/** Instant Fuzion's four stats are as few numbers as a sheet can have. */
function quick(form: Form): FuzionSheet {
  const stat = (id: string, label: string): number =>
    form.number({ id, label, ...LIMITS.stat, initial: 4 });
  const level = (id: string, label: string, initial: number): number =>
    form.number({ id, label, ...LIMITS.level, initial });
  const Mental = stat('mental', 'Mental');
  const Combat = stat('combat', 'Combat');
  const Physical = stat('physical', 'Physical');
  const skill = level('skill', 'Weapon skill', 4);
  const evade = level('evade', 'Evade', 2);
  const kd = form.number({ id: 'kd', label: 'KD, all but the head', ...LIMITS.kd, initial: 4 });
  const choices = Object.values(WEAPONS).map((weapon) => ({
    id: weapon.id,
    label: weapon.name,
    weapon,
  }));
  const initial = WEAPONS.mediumPistol.id;
  const { weapon } = form.choose({ id: 'weapon', label: 'Weapon', choices, initial });
  return {
    ...BLANK,
    edition: 'instant',
    instantStats: { ...BLANK.instantStats, Mental, Combat, Physical },
    skills: skills({ [nameOfSkill(weapon.skill)]: skill, Evade: evade }),
    weapons: [weapon],
    armour: kd > 0 ? [{ ...ARMOUR.leathers, name: 'Armour', kd }] : [],
  };
}

export const starters: Starters = {
  blank: BLANK,
  quick,
  npc,
  sample: starter(
    'Kestrel',
    { INT: 5, WILL: 5, REF: 7, DEX: 6, CON: 5, STR: 5, BODY: 6, MOVE: 5 },
    { Firearms: 6, Melee: 4, 'Hand to Hand': 4, Evade: 4, Perception: 5, 'First Aid': 3 },
    {
      role: 'Bodyguard',
      combatReflexes: 1,
      weapons: [WEAPONS.heavyPistol, WEAPONS.knife],
      armour: [ARMOUR.jacket],
      gear: gearFromText('Phone\nTorch\nField dressing'),
    },
  ),
  party: [
    starter(
      'Doc',
      { INT: 7, WILL: 5, TECH: 7 },
      { Firearms: 3, Evade: 3, 'First Aid': 7, Surgery: 5 },
      { role: 'Medic', weapons: [WEAPONS.mediumPistol], armour: [ARMOUR.vest] },
    ),
    starter(
      'Rook',
      { REF: 5, DEX: 5, CON: 7, STR: 7, BODY: 8 },
      { Firearms: 5, 'Hand to Hand': 6, Evade: 2 },
      { role: 'Driver', weapons: [WEAPONS.shotgun], armour: [ARMOUR.leathers] },
    ),
    starter(
      'Juno',
      { INT: 8, TECH: 6, REF: 5, DEX: 7, BODY: 3 },
      { Firearms: 3, Evade: 5, Stealth: 6 },
      { role: 'Burglar', weapons: [WEAPONS.lightPistol], armour: [ARMOUR.vest] },
    ),
    starter(
      'Marlow',
      { WILL: 7, PRE: 7, REF: 5, DEX: 6, BODY: 5 },
      { Melee: 6, Evade: 4, Persuasion: 6 },
      { role: 'Duellist', weapons: [WEAPONS.sword], armour: [ARMOUR.jacket] },
    ),
  ],
  templates: [
    starter(
      'Thug',
      { INT: 3, WILL: 3, STR: 5 },
      { Firearms: 3, Melee: 3, 'Hand to Hand': 3, Evade: 2 },
      { weapons: [WEAPONS.mediumPistol, WEAPONS.knife], armour: [ARMOUR.leathers] },
    ),
    starter(
      'Guard',
      { REF: 5, DEX: 5, CON: 5, BODY: 5 },
      { Firearms: 4, Melee: 4, Evade: 3, Perception: 4 },
      { weapons: [WEAPONS.mediumPistol, WEAPONS.baton], armour: [ARMOUR.vest] },
    ),
    starter(
      'Boss',
      { INT: 6, WILL: 6, PRE: 6, REF: 7, DEX: 6, CON: 6, STR: 6, BODY: 7 },
      { Firearms: 6, Melee: 6, Evade: 5, Perception: 5 },
      { combatReflexes: 1, weapons: [WEAPONS.heavyPistol, WEAPONS.sword], armour: [ARMOUR.jacket] },
    ),
    starter(
      'Trooper',
      { WILL: 6, REF: 7, DEX: 6, CON: 7, STR: 6, BODY: 7 },
      { Firearms: 7, 'Hand to Hand': 5, Evade: 4, 'First Aid': 3 },
      { combatReflexes: 2, weapons: [WEAPONS.rifle], armour: [ARMOUR.hardSuit] },
    ),
  ],
};
