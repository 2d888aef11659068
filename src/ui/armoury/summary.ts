// A weapon or a piece of armour in one line, as it was imported.

import type { ArmouryItem } from '../../game/armoury';
import { counted, signed } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { LOCATION_NAMES } from '../../rules/cyberpunk/sheet/armour';
import { damageWords } from '../../rules/cyberpunk/sheet/load-names';
import {
  type Armour,
  LOCATIONS,
  type Location,
  type Weapon,
} from '../../rules/cyberpunk/sheet/sheet';
import { nameOfSkill } from '../../rules/cyberpunk/sheet/skills';

const PAIRS: { name: string; both: Location[] }[] = [
  { name: 'arms', both: ['rightArm', 'leftArm'] },
  { name: 'legs', both: ['rightLeg', 'leftLeg'] },
];

export function weaponSummary(weapon: Weapon): string {
  const { skill, damage, accuracy, range, kind, rateOfFire, magazine } = weapon;
  return listed(
    damage ? damageWords(weapon, { charts: {} }) : 'no damage',
    nameOfSkill(skill),
    accuracy !== 0 && `WA ${signed(accuracy)}`,
    range !== null && `${range} m`,
    kind === 'gun' && `ROF ${rateOfFire}`,
    magazine > 0 && counted(magazine, 'round'),
  );
}

export function armourSummary({ sp, ev, hard, worn, implanted }: Armour): string {
  const values = [...new Set(Object.values(sp))].filter((value) => value > 0);
  const layers = values.map((value) => {
    const covered = LOCATIONS.filter((location) => sp[location] === value);
    return `SP ${value} ${placeWords(covered)}`;
  });
  return listed(
    layers.join('; ') || 'SP 0',
    hard === true && 'hard',
    ev > 0 && `EV ${ev}`,
    implanted && 'implanted',
    !worn && 'not worn',
  );
}

function placeWords(covered: Location[]): string {
  if (covered.length === LOCATIONS.length) return 'all over';
  const pairs = PAIRS.filter(({ both }) => both.every((limb) => covered.includes(limb)));
  const words = covered.map((location) => {
    const pair = pairs.find(({ both }) => both.includes(location));
    return pair?.name ?? LOCATION_NAMES[location].toLowerCase();
  });
  return [...new Set(words)].join(', ');
}

export function itemSummary({ type, item }: ArmouryItem): string {
  return type === 'weapon' ? weaponSummary(item) : armourSummary(item);
}
