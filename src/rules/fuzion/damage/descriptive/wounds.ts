import { withPlace, withWounds } from '../../../contracts/fighter';
import type { Table } from '../../../contracts/table';
import { chosen } from '../../../core/option';
import type { Status } from '../../../core/shapes';
import { type Term, term } from '../../../core/workings';
import type { FuzionFighter } from '../../scene';
import { LOCATION_NAMES } from '../../sheet/locations';
import { endurance, stun } from '../../sheet/stats';
import { isDying, isUnconscious } from '../hits-and-stun';
import { DEAD, DYING, qualified, toRolls, UNCONSCIOUS, UNHURT } from '../status';
import { type Level, levelFor } from './charts';
import { STYLE } from './options';
import type { DescriptiveWounds } from './stored';

export type Wound = DescriptiveWounds['wounds'][number];

export const NO_HURTS: DescriptiveWounds = {
  hitsLost: 0,
  stunLost: 0,
  endSpent: 0,
  wounds: [],
  resisting: [],
};

const ON_WILLPOWER: Status = { state: 'hurt', label: 'Up on willpower' };

export function woundsOf(fighter: FuzionFighter): DescriptiveWounds {
  return fighter.condition.wounds.descriptive ?? NO_HURTS;
}

export function withHurts(
  fighter: FuzionFighter,
  change: Partial<DescriptiveWounds>,
): FuzionFighter {
  return withWounds(fighter, { descriptive: { ...woundsOf(fighter), ...change } });
}

/** A change in the thick of it. Under adrenaline, the first that hurts starts the rush. */
export function hurting(
  fighter: FuzionFighter,
  table: Table,
  change: Partial<DescriptiveWounds>,
): FuzionFighter {
  const after = withHurts(fighter, change);
  const pain = painOf(fighter, table);
  if (chosen(table, STYLE) !== 'adrenaline' || painOf(after, table) <= pain) return after;
  // What has healed since the rush began leaves no room for new pain to be felt in.
  return withPlace(after, { adrenaline: Math.min(pain, fighter.place.adrenaline ?? pain) });
}

/** Wounds close with the last Hit lost. */
export function atHitsLost(hitsLost: number): Partial<DescriptiveWounds> {
  return hitsLost > 0 ? { hitsLost } : { hitsLost, wounds: [] };
}

export function isInARush(fighter: FuzionFighter, table: Table): boolean {
  return chosen(table, STYLE) === 'adrenaline' && fighter.place.adrenaline !== undefined;
}

export function healthOf(fighter: FuzionFighter, table: Table): Level {
  return levelFor(table, woundsOf(fighter).stunLost, stun(fighter.sheet).value);
}

export function fatigueOf(fighter: FuzionFighter, table: Table): Level {
  return levelFor(table, woundsOf(fighter).endSpent, endurance(fighter.sheet).value);
}

function worstWound(fighter: FuzionFighter): Wound | undefined {
  return woundsOf(fighter).wounds.toSorted((a, b) => b.penalty - a.penalty)[0];
}

export function woundWords({ name, location }: Wound): string {
  return `${name} wound, ${LOCATION_NAMES[location].toLowerCase()}`;
}

function healthTerm({ name, penalty }: Level): Term {
  return term(`${name} health`, 0 - penalty);
}

function fatigueTerm({ name, penalty }: Level): Term {
  return term(`Fatigue: ${name.toLowerCase()}`, 0 - penalty);
}

function hindrances(fighter: FuzionFighter, table: Table): Term[] {
  const wound = worstWound(fighter);
  return [
    ...(wound ? [term(woundWords(wound), 0 - wound.penalty)] : []),
    healthTerm(healthOf(fighter, table)),
    fatigueTerm(fatigueOf(fighter, table)),
  ];
}

/** The whole penalty, as a number to subtract, before anything holds it off. */
function painOf(fighter: FuzionFighter, table: Table): number {
  return hindrances(fighter, table).reduce((total, { value }) => total - value, 0);
}

export function feltPain(fighter: FuzionFighter, table: Table): number {
  if (woundsOf(fighter).resisting.includes('pain')) return 0;
  const pain = painOf(fighter, table);
  return isInARush(fighter, table) ? Math.min(pain, fighter.place.adrenaline ?? 0) : pain;
}

export function penalties(fighter: FuzionFighter, table: Table): Term[] {
  const heldOff = painOf(fighter, table) - feltPain(fighter, table);
  const by = woundsOf(fighter).resisting.includes('pain') ? 'Pushing past the pain' : 'Adrenaline';
  return [...hindrances(fighter, table), term(by, heldOff)];
}

/** What has the fighter down, were it not for willpower. */
export function collapseOf(fighter: FuzionFighter): Status | undefined {
  const hurts = woundsOf(fighter);
  if (hurts.wounds.some((wound) => wound.fatal)) return DEAD;
  if (isDying(fighter.sheet, hurts)) return DYING;
  return isUnconscious(fighter.sheet, hurts) ? UNCONSCIOUS : undefined;
}

/** Holding off death keeps one conscious as well. */
export function isHoldingOn(fighter: FuzionFighter, collapse: Status): boolean {
  const { resisting } = woundsOf(fighter);
  const staysAwake = collapse === UNCONSCIOUS && resisting.includes('unconsciousness');
  return staysAwake || resisting.includes('death');
}

export function statusOf(fighter: FuzionFighter, table: Table): Status {
  const collapse = collapseOf(fighter);
  const felt = toRolls(feltPain(fighter, table));
  if (collapse) return isHoldingOn(fighter, collapse) ? qualified(ON_WILLPOWER, felt) : collapse;
  const { hitsLost, stunLost, wounds } = woundsOf(fighter);
  if (wounds.length + hitsLost + stunLost + painOf(fighter, table) === 0) return UNHURT;
  return qualified({ state: 'hurt', label: worstWords(fighter, table) }, felt);
}

/** The worst wound, after health or fatigue where that weighs more. */
function worstWords(fighter: FuzionFighter, table: Table): string {
  const wound = worstWound(fighter);
  const health = healthOf(fighter, table);
  const fatigue = fatigueOf(fighter, table);
  const level = fatigue.penalty > health.penalty ? fatigueTerm(fatigue) : healthTerm(health);
  if (!wound) return level.label;
  const named = `${wound.name} wound`;
  return -level.value > wound.penalty ? `${level.label}, ${named}` : named;
}
