// Which load is meant by a name, or by the words after a damage, where they are typed or imported.
import type { Table } from '../../contracts/table';
import { type Damage, readDamage } from '../../core/damage-notation';
import { LOADS, type Load, type LoadId, loadOf, withLoad } from './loads';
import type { Weapon } from './sheet';
import { damageOf } from './shotguns';

/** Each has to be the whole remark, so that "no slugs" names none. */
const NAMES: [pattern: RegExp, load: LoadId][] = [
  [/^(standard|normal|regular|ball|fmj|buck(shot)?)$/, 'standard'],
  [/^(ap|armou?rpiercing)$/, 'ap'],
  [/^(api|apincendiary|incendiaryap|armou?rpiercingincendiary)$/, 'api'],
  [/^(j?hp|hollow(point)?)$/, 'hollow'],
  [/^(dp|dualpurpose)$/, 'dual'],
  [/^fl[eé]chette$/, 'flechette'],
  [/^slug$/, 'slug'],
  [/^(heat|aprocket)$/, 'rocket'],
  [/^edged$/, 'edged'],
  [/^mono(blade)?$/, 'mono'],
];
const BY_SHARE = { none: undefined, half: 'ap', third: 'apThird', quarter: 'apQuarter' } as const;

/** "Hollow points", "AP rounds". */
export function loadNamed(name: string): LoadId | undefined {
  const letters = name.toLowerCase().replace(/\P{L}/gu, '');
  const bare = letters.replace(/(rounds?|ammo|ammunition|bullets?|shells?|s)$/, '');
  return NAMES.find(([pattern]) => pattern.test(bare))?.[1];
}

/** "5d6 API", "4d6+2 (slug)". Undefined where the damage names none, or cannot be read. */
export function loadWritten(text: string): LoadId | undefined {
  const reading = readDamage(text);
  return reading.ok ? readRemarks(reading.damage).load : undefined;
}

/** The weapon's load once its damage is retyped. Writing AP sets it, and rubbing AP out clears it. */
export function loadRetyped(before: Weapon, damage: string): string | undefined {
  const [was, is] = [loadWritten(before.damage), loadWritten(damage)];
  if (was === is) return before.load;
  return is ?? (before.load === was ? undefined : before.load);
}

/** For damage that is typed to be used at once: what it names counts, unless a load is chosen. */
export function chosenOrWritten(chosen: Load, text: string): Load {
  return chosen === LOADS.standard ? LOADS[loadWritten(text) ?? 'standard'] : chosen;
}

/** The damage as it is written, with its load unless it says so already. */
export function damageWords(weapon: Weapon, table: Pick<Table, 'charts'>): string {
  const damage = damageOf(weapon);
  return weapon.load === loadWritten(damage)
    ? damage
    : withLoad(damage, loadOf(table, weapon.load));
}

/** What to tell the player of a damage that can be used, but not all of it. */
export function unusedNote(text: string): string | undefined {
  const reading = readDamage(text);
  const unused = reading.ok ? readRemarks(reading.damage).unused : [];
  if (unused.length === 0) return undefined;
  return `“${unused.join(', ')}” is only a note: it changes no number.`;
}

function readRemarks({ piercing, unused }: Damage): { load?: LoadId; unused: string[] } {
  const byShare = BY_SHARE[piercing];
  const loadIn = (remark: string): LoadId | undefined => {
    if (!byShare) return loadNamed(remark);
    return byShare === 'ap' && /^incendiary$/i.test(remark) ? 'api' : undefined;
  };
  const naming = unused.find(loadIn);
  const load = naming ? loadIn(naming) : byShare;
  return { ...(load && { load }), unused: unused.filter((remark) => remark !== naming) };
}
