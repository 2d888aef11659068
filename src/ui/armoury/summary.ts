// A weapon or a piece of armour in one line, as it was imported.

import type { ArmouryItem } from '../../game/armoury';
import { counted, signed } from '../../rules/core/numbers';
import { listed } from '../../rules/core/words';
import { LOCATION_NAMES } from '../../rules/cyberpunk/sheet/armour';
import { type Armour, LOCATIONS, type Weapon } from '../../rules/cyberpunk/sheet/sheet';

export function weaponSummary(weapon: Weapon): string {
  const { skill, damage, piercing, accuracy, range, kind, rateOfFire, magazine } = weapon;
  return listed(
    damage || 'no damage',
    piercing !== 'none' && !/AP/i.test(damage) && 'AP',
    skill,
    accuracy !== 0 && `WA ${signed(accuracy)}`,
    range !== null && `${range} m`,
    kind === 'gun' && `ROF ${rateOfFire}`,
    magazine > 0 && counted(magazine, 'round'),
  );
}

export function armourSummary({ sp, ev, worn, implanted }: Armour): string {
  const values = [...new Set(Object.values(sp))].filter((value) => value > 0);
  const layers = values.map((value) => {
    const covered = LOCATIONS.filter((location) => sp[location] === value);
    const names = covered.map((location) => LOCATION_NAMES[location].toLowerCase()).join(', ');
    const paired = names.replace(/right (arm|leg), left \1/g, '$1s');
    return `SP ${value} ${covered.length === LOCATIONS.length ? 'all over' : paired}`;
  });
  return listed(
    layers.join('; ') || 'SP 0',
    ev > 0 && `EV ${ev}`,
    implanted && 'implanted',
    !worn && 'not worn',
  );
}

export function itemSummary({ type, item }: ArmouryItem): string {
  return type === 'weapon' ? weaponSummary(item) : armourSummary(item);
}
