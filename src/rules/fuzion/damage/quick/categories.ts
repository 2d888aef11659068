// The Damage Category Table, and the other numbers that these rules derive in their own way.
import { clamp, NEAREST } from '../../../core/numbers';
import { dividedBy, plus, sum, type Term, term, type Working } from '../../../core/workings';
import { allOf, wornOver } from '../../sheet/armour';
import { CATEGORIES, type Category, type FuzionSheet, LIMITS, type Zone } from '../../sheet/sheet';
import { multipleOf, recovery, stat } from '../../sheet/stats';

export type TrackId = 'sdc' | 'hdc';

const TIMES_BODY: Record<Category, number> = {
  Light: 0.5,
  Medium: 1,
  Heavy: 1.5,
  Critical: 2,
  Terminal: 2.5,
};
const OP_A_CATEGORY = 2;
const POINTS_A_DC = 4;

export function topOf(sheet: FuzionSheet, track: TrackId, category: Category): Working {
  const label = `${category} ${track.toUpperCase()}`;
  const bought = term('Bought up', sheet.boughtUp[track][category]);
  return plus(multipleOf(sheet, 'BODY', TIMES_BODY[category], label), bought);
}

export function topsOf(sheet: FuzionSheet, track: TrackId): number[] {
  return CATEGORIES.map((category) => topOf(sheet, track, category).value);
}

/** Undefined with no damage. Past the table it is still Terminal. */
export function categoryAt(
  sheet: FuzionSheet,
  track: TrackId,
  damage: number,
): Category | undefined {
  if (damage === 0) return undefined;
  return CATEGORIES.find((category) => damage <= topOf(sheet, track, category).value) ?? 'Terminal';
}

/** One more in all five is 10 OP, the same as five singly. */
export function opCost(sheet: FuzionSheet): number {
  const levels = [...Object.values(sheet.boughtUp.sdc), ...Object.values(sheet.boughtUp.hdc)];
  return levels.reduce((total, level) => total + level * OP_A_CATEGORY, 0);
}

/** A category that was raised singly must stay under the next one. */
export function problemInBuying(sheet: FuzionSheet, track: TrackId): string | undefined {
  const bought = sheet.boughtUp[track];
  for (const [index, category] of CATEGORIES.entries()) {
    const next = CATEGORIES[index + 1];
    if (!next || bought[category] <= bought[next]) continue;
    const top = topOf(sheet, track, category);
    const nextTop = topOf(sheet, track, next).value;
    if (top.value >= nextTop) return `${top.label} must stay under ${next}, which is ${nextTop}.`;
  }
  return undefined;
}

export function quickSd(sheet: FuzionSheet): Working {
  return dividedBy(sum('SD', stat(sheet, 'CON')), 2, NEAREST);
}

export function quickRec(sheet: FuzionSheet): Working {
  return dividedBy(recovery(sheet), 4, NEAREST);
}

/** KD and SDP both become DCs at four to one. */
export function inDcs(label: string, points: Term): Working {
  return dividedBy(sum(label, points), POINTS_A_DC, NEAREST);
}

export function hdcOf(kd: number): number {
  return inDcs('HDC', term('KD', kd)).value;
}

/** For armour that a book gives in HDC. It is kept as KD, which the other rules need. */
export function kdOf(hdc: number): number {
  return Math.min(hdc * POINTS_A_DC, LIMITS.kd.max);
}

/** Lethal armour stops both kinds of damage; stun-only armour and SD stop only stun. */
export function armourOver(sheet: FuzionSheet, zone: Zone, againstStun: boolean): Working {
  const pieces = wornOver(sheet, zone)
    .filter((piece) => againstStun || !piece.stunOnly)
    .map((piece) => inDcs(`${piece.name || 'Armour'}, KD ${piece.kd}`, term('KD', piece.kd)));
  return againstStun
    ? allOf('SD and armour', [quickSd(sheet), ...pieces])
    : allOf('Armour', pieces);
}

/** The sheet with some categories raised or, by a negative number of levels, lowered. */
export function buying(
  sheet: FuzionSheet,
  track: TrackId,
  categories: readonly Category[],
  levels: number,
): FuzionSheet {
  const bought = { ...sheet.boughtUp[track] };
  for (const category of categories) {
    bought[category] = clamp(bought[category] + levels, LIMITS.level.min, LIMITS.level.max);
  }
  return { ...sheet, boughtUp: { ...sheet.boughtUp, [track]: bought } };
}
