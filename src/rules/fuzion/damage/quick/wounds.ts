import { withPlace, withWounds } from '../../../contracts/fighter';
import type { Status } from '../../../core/shapes';
import { type Term, term } from '../../../core/workings';
import type { FuzionFighter } from '../../scene';
import { CATEGORIES, type Category } from '../../sheet/sheet';
import { DEAD, qualified, toRolls, UNCONSCIOUS, UNHURT } from '../status';
import { categoryAt, type TrackId, topOf } from './categories';
import type { QuickWounds } from './stored';

export const NO_DAMAGE: QuickWounds = { sdc: 0, hdc: 0, stunTaken: 0, treated: false };
const PENALTIES: Record<Category, number> = {
  Light: 0,
  Medium: -1,
  Heavy: -2,
  Critical: -4,
  Terminal: -6,
};

export function woundsOf(fighter: FuzionFighter): QuickWounds {
  return fighter.condition.wounds.quickDamage ?? NO_DAMAGE;
}

/** More HDC undoes any treatment, and the rollover count restarts when SDC is back at 0. */
export function withClasses(fighter: FuzionFighter, change: Partial<QuickWounds>): FuzionFighter {
  const before = woundsOf(fighter);
  const after = { ...before, ...change };
  const treated = change.treated ?? (before.treated && after.hdc <= before.hdc);
  const stunTaken = after.sdc === 0 ? 0 : after.stunTaken;
  const changed = withWounds(fighter, { quickDamage: { ...after, treated, stunTaken } });
  // Neither one who comes round nor one whose damage is all gone is still Dazed.
  const clearsHead = isDown(fighter) || isDown(changed) || after.sdc + after.hdc === 0;
  return clearsHead && fighter.place.dazed ? withPlace(changed, { dazed: false }) : changed;
}

export function categoryOf(fighter: FuzionFighter, track: TrackId): Category | undefined {
  return categoryAt(fighter.sheet, track, woundsOf(fighter)[track]);
}

export function isDead(fighter: FuzionFighter): boolean {
  return woundsOf(fighter).hdc > topOf(fighter.sheet, 'hdc', 'Terminal').value;
}

export function isUnconscious(fighter: FuzionFighter): boolean {
  return categoryOf(fighter, 'sdc') === 'Terminal';
}

export function isDown(fighter: FuzionFighter): boolean {
  return isDead(fighter) || isUnconscious(fighter);
}

export function isDazed(fighter: FuzionFighter): boolean {
  return fighter.place.dazed === true && !isDown(fighter);
}

export function isDying(fighter: FuzionFighter): boolean {
  return isBleeding(fighter) && categoryOf(fighter, 'hdc') === 'Terminal';
}

export function isBleeding(fighter: FuzionFighter): boolean {
  const category = categoryOf(fighter, 'hdc');
  const isGrave = category === 'Critical' || category === 'Terminal';
  return isGrave && !woundsOf(fighter).treated && !isDead(fighter);
}

export function penaltyOf(fighter: FuzionFighter): Term {
  const category = categoryOf(fighter, 'hdc');
  return category ? term(`${category} HDC`, PENALTIES[category]) : term('Wounds', 0);
}

export function statusOf(fighter: FuzionFighter): Status {
  if (isDead(fighter)) return DEAD;
  const loss = isBleeding(fighter) && (isDying(fighter) ? 'dying' : 'bleeding');
  if (isUnconscious(fighter)) return qualified(UNCONSCIOUS, loss);
  const label = categoryWords(fighter);
  if (!label) return UNHURT;
  const penalty = toRolls(-penaltyOf(fighter).value);
  return qualified({ state: 'hurt', label }, penalty, loss, isDazed(fighter) && 'Dazed');
}

/** SDC is named, and first, when it is the worse of the two. */
function categoryWords(fighter: FuzionFighter): string {
  const hdc = categoryOf(fighter, 'hdc');
  const sdc = categoryOf(fighter, 'sdc');
  const rank = (category?: Category): number => (category ? CATEGORIES.indexOf(category) : -1);
  const words = [rank(sdc) > rank(hdc) && `${sdc} SDC`, hdc && `${hdc} HDC`];
  return words.filter(Boolean).join(', ');
}
