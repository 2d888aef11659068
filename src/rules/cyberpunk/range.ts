import type { Form } from '../core/form';
import { numeral } from '../core/numbers';
import { sum, term, type Working } from '../core/workings';

export type BandId = 'pointBlank' | 'short' | 'medium' | 'long' | 'extreme';
export type BandNames = Record<BandId, string>;

export const BAND_IDS: BandId[] = ['pointBlank', 'short', 'medium', 'long', 'extreme'];

// Classic FNFF's range table, by which a blast is aimed under any damage rules.
export const CLASSIC_BANDS: BandNames = {
  pointBlank: 'Point blank',
  short: 'Close',
  medium: 'Medium',
  long: 'Long',
  extreme: 'Extreme',
};

export const TO_HIT: Record<BandId, number> = {
  pointBlank: 10,
  short: 15,
  medium: 20,
  long: 25,
  extreme: 30,
};

export function toHitAt(band: BandId): Working {
  return sum('To hit', term(`${CLASSIC_BANDS[band]} range`, TO_HIT[band]));
}

/** A band includes its far edge. */
export function farEdge(band: BandId, weaponRange: number): number {
  const share = { pointBlank: 0, short: 0.25, medium: 0.5, long: 1, extreme: 2 }[band];
  return Math.max(1, weaponRange * share);
}

/** Undefined past twice the weapon's range, where there is no shot. */
export function bandAt(metres: number, weaponRange: number): BandId | undefined {
  return BAND_IDS.find((band) => metres <= farEdge(band, weaponRange));
}

export interface Distance {
  band: BandId;
  refusal?: string | undefined;
}

/** A band is tapped, or follows from the metres where the weapon's range is known. */
export function chooseDistance(
  form: Form,
  names: BandNames,
  weaponRange: number | null,
  knownMetres?: number,
): Distance {
  const choices = BAND_IDS.map((id) => ({
    id,
    label: names[id],
    ...(weaponRange !== null && { note: `${numeral(farEdge(id, weaponRange))} m` }),
  }));
  const field = { id: 'band', label: 'Range', choices, remember: true, clears: ['metres'] };
  const tapped = (): Distance => ({ band: form.choose({ ...field, initial: 'short' }).id });
  if (weaponRange === null) return tapped();

  const metres = form.optionalNumber({
    id: 'metres',
    label: 'Metres',
    min: 0,
    max: 200_000,
    decimals: true,
    initial: knownMetres,
    place: 'chip',
  });
  if (metres === undefined) return tapped();

  const band = bandAt(metres, weaponRange);
  form.choose({ ...field, fixed: band ?? 'extreme' });
  if (band) return { band };
  return { band: 'extreme', refusal: `Out of range: this weapon reaches ${weaponRange * 2} m.` };
}
