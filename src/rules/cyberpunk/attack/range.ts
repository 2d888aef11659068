import { chooseMetres } from '../../common/asking';
import type { Form } from '../../core/form';
import { numeral } from '../../core/numbers';
import { THIS_FIGHT } from '../../core/remembering';
import { sum, term, type Working } from '../../core/workings';

export type BandId = 'pointBlank' | 'short' | 'medium' | 'long' | 'extreme';
export type BandNames = Record<BandId, string>;

export const BAND_IDS: BandId[] = ['pointBlank', 'short', 'medium', 'long', 'extreme'];

const POINT_BLANK_METRES = 1;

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

export function toHitAt(band: BandId, names: BandNames = CLASSIC_BANDS): Working {
  return sum('To hit', term(`${names[band]} range`, TO_HIT[band]));
}

/** A band includes its far edge. */
function farEdge(band: BandId, weaponRange: number): number {
  const share = { pointBlank: 0, short: 0.25, medium: 0.5, long: 1, extreme: 2 }[band];
  return Math.max(POINT_BLANK_METRES, weaponRange * share);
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
  const field = { id: 'band', label: 'Range', choices, remember: THIS_FIGHT, clears: ['metres'] };
  const tapped = (): Distance => ({ band: form.choose({ ...field, initial: 'short' }).id });
  if (weaponRange === null) {
    const isPointBlank = knownMetres !== undefined && knownMetres <= POINT_BLANK_METRES;
    return isPointBlank ? { band: form.choose({ ...field, fixed: 'pointBlank' }).id } : tapped();
  }

  const metres = chooseMetres(form, knownMetres);
  if (metres === undefined) return tapped();

  const band = form.choose({ ...field, fixed: bandAt(metres, weaponRange) ?? 'extreme' }).id;
  return { band, refusal: outOfRange(metres, weaponRange) };
}

export function outOfRange(
  metres: number | undefined,
  weaponRange: number | null,
): string | undefined {
  if (metres === undefined || weaponRange === null || bandAt(metres, weaponRange)) return undefined;
  return `Out of range: this weapon reaches ${farEdge('extreme', weaponRange)} m.`;
}
