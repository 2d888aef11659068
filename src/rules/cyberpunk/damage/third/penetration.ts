// PF: what a weapon does.

import type { Table } from '../../../contracts/table';
import { averageOf, readDamage } from '../../../core/damage-notation';
import { NEAREST, UNROUNDED } from '../../../core/numbers';
import {
  atLeast,
  becomes,
  dividedBy,
  named,
  plus,
  sum,
  type Term,
  term,
  times,
  type Working,
} from '../../../core/workings';
import type { BandId } from '../../attack/range';
import { LOADS, type Load, loadOf } from '../../sheet/loads';
import type { Weapon } from '../../sheet/sheet';
import { damageOf } from '../../sheet/shotguns';
import { loadsCarried } from '../../sheet/spares';
import { meleeDamage, type Played } from '../../sheet/stats';
import { marginRounding } from './options';

export const BANDS: Record<BandId, { name: string; toHit: number; pfFactor: number }> = {
  pointBlank: { name: 'Point blank', toHit: 0, pfFactor: 2 },
  short: { name: 'Short', toHit: -5, pfFactor: 1 },
  medium: { name: 'Medium', toHit: -10, pfFactor: 1 },
  long: { name: 'Long', toHit: -15, pfFactor: 0.75 },
  extreme: { name: 'Extreme', toHit: -20, pfFactor: 0.5 },
};

export const BAND_NAMES = {
  pointBlank: BANDS.pointBlank.name,
  short: BANDS.short.name,
  medium: BANDS.medium.name,
  long: BANDS.long.name,
  extreme: BANDS.extreme.name,
};

/** The text's increases, by the share of SP that a load leaves. */
const PIERCING: [share: number, factor: number][] = [
  [1 / 2, 1.5],
  [1 / 3, 1.75],
  [1 / 4, 2],
];

/** What a load multiplies PF by. Mono counts as a third, and any other uneven cut as standard. */
function piercingFactor(load: Load): number {
  const { soft, hard } = load.sp;
  if (soft !== hard && load !== LOADS.mono) return 1;
  return PIERCING.find(([share]) => share === soft)?.[1] ?? 1;
}

export type PfReading = { ok: true; pf: Working } | { ok: false; reason: string };

export function damagePf(text: string, load: Load, ...bonus: Term[]): PfReading {
  const reading = readDamage(text);
  if (!reading.ok) return reading;
  const { damage } = reading;
  const label = `Average of ${damage.further ? 'the first of ' : ''}${text.trim()}`;
  const average = sum('Weapon PF', term(label, averageOf(damage)), ...bonus);
  const base = atLeast(dividedBy(average, 5, NEAREST), 0);

  const hasD10s = damage.dice.some(({ sides }) => sides === 10);
  const heavy = times(base, 'D10s', hasD10s ? 1.5 : 1, UNROUNDED);
  const exact = times(heavy, load.name, piercingFactor(load), UNROUNDED);
  // Both increases are rounded together, once.
  const isWhole = Number.isInteger(exact.value);
  return {
    ok: true,
    pf: isWhole ? exact : becomes(exact, 'To the nearest', NEAREST.round(exact.value)),
  };
}

/** `wielder` adds the melee bonus, where there is someone swinging it. */
export function weaponPf(weapon: Weapon, table: Table, wielder?: Played): PfReading {
  if (weapon.pf !== null) return { ok: true, pf: sum('Weapon PF', term('As entered', weapon.pf)) };
  const bonus = weapon.kind === 'melee' && wielder ? meleeDamage(wielder, weapon) : [];
  return damagePf(damageOf(weapon), loadOf(table, weapon.load), ...bonus);
}

/** What these rules leave out of the weapon's loads. */
export function loadNotes(weapon: Weapon, table: Table): string[] {
  const loads = loadsCarried(weapon).map((id) => loadOf(table, id));
  const special = loads.filter((load) => load !== LOADS.standard);
  if (weapon.pf !== null)
    return special.length > 0 ? ['A PF set by hand is the same for every load.'] : [];
  return special.flatMap((load) => loadNote(load) ?? []);
}

export function loadNote(load: Load): string | undefined {
  if (load === LOADS.standard) return undefined;
  if (piercingFactor(load) === 1) return `${load.name} counts as standard under these rules.`;
  return load.burns ? `${load.name} does not burn under these rules.` : undefined;
}

export function rangeModifier(band: BandId | undefined): Term {
  return band ? term(`${BANDS[band].name} range`, BANDS[band].toHit) : term('Melee', 0);
}

/** The PF of a shot before its margin is known. */
export function shotPf(weapon: Term, band: BandId | undefined, isBurst: boolean): Working {
  const base = sum('PF', weapon);
  const ranged = band ? times(base, BANDS[band].name, BANDS[band].pfFactor, NEAREST) : base;
  return plus(ranged, term('Burst', isBurst ? NEAREST.round(weapon.value / 2) : 0));
}

export function marginBonus(margin: number, table: Table): Term {
  return term(`Made by ${margin}`, marginRounding(table).round(margin / 5));
}

export function maximumMetal(working: Working, label: string): Working {
  return named(label, dividedBy(sum(label, working), 4, UNROUNDED));
}
