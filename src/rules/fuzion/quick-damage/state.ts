import type { Wounds } from '../../condition';
import { numeral } from '../../core/numbers';
import type { Status } from '../../core/shapes';
import { type Term, term } from '../../core/workings';
import { withWounds } from '../../fighter';
import { DEAD, UNCONSCIOUS, UNHURT } from '../hits-and-stun';
import type { FuzionFighter } from '../scene';
import type { Category } from '../sheet';
import { isDazed } from '../time';
import { categoryAt, type TrackId, topOf } from './categories';

export type Classes = NonNullable<Wounds['quickDamage']>;

export const NO_DAMAGE: Classes = { sdc: 0, hdc: 0, stunTaken: 0, treated: false };
const PENALTIES: Record<Category, number> = {
  Light: 0,
  Medium: -1,
  Heavy: -2,
  Critical: -4,
  Terminal: -6,
};

export function classesOf(fighter: FuzionFighter): Classes {
  return fighter.condition.wounds.quickDamage ?? NO_DAMAGE;
}

/** More HDC undoes any treatment, and the rollover count restarts when SDC is back at 0. */
export function withClasses(fighter: FuzionFighter, change: Partial<Classes>): FuzionFighter {
  const before = classesOf(fighter);
  const after = { ...before, ...change };
  const treated = change.treated ?? (before.treated && after.hdc <= before.hdc);
  const stunTaken = after.sdc === 0 ? 0 : after.stunTaken;
  return withWounds(fighter, { quickDamage: { ...after, treated, stunTaken } });
}

export function categoryOf(fighter: FuzionFighter, track: TrackId): Category | undefined {
  return categoryAt(fighter.sheet, track, classesOf(fighter)[track]);
}

export function isDead(fighter: FuzionFighter): boolean {
  return classesOf(fighter).hdc > topOf(fighter.sheet, 'hdc', 'Terminal').value;
}

export function isUnconscious(fighter: FuzionFighter): boolean {
  return categoryOf(fighter, 'sdc') === 'Terminal';
}

export function isBleeding(fighter: FuzionFighter): boolean {
  const category = categoryOf(fighter, 'hdc');
  const isGrave = category === 'Critical' || category === 'Terminal';
  return isGrave && !classesOf(fighter).treated && !isDead(fighter);
}

export function penaltyOf(fighter: FuzionFighter): Term {
  const category = categoryOf(fighter, 'hdc');
  return category ? term(`${category} HDC`, PENALTIES[category]) : term('Wounds', 0);
}

export function statusOf(fighter: FuzionFighter): Status {
  if (isDead(fighter)) return DEAD;
  const hdc = categoryOf(fighter, 'hdc');
  const sdc = categoryOf(fighter, 'sdc');
  const loss = hdc === 'Terminal' ? ', dying' : ', bleeding';
  const bleeding = isBleeding(fighter) ? loss : '';
  if (sdc === 'Terminal') return { ...UNCONSCIOUS, label: `${UNCONSCIOUS.label}${bleeding}` };
  if (!hdc && !sdc) return UNHURT;
  const penalty = penaltyOf(fighter).value;
  const worst = hdc ? `${hdc} HDC` : `${sdc} SDC`;
  const toRolls = penalty < 0 ? `, ${numeral(penalty)} to rolls` : '';
  return {
    state: 'hurt',
    label: `${worst}${toRolls}${bleeding}${isDazed(fighter) ? ', Dazed' : ''}`,
  };
}
