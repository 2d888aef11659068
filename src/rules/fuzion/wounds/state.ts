import type { Wounds } from '../../condition';
import { numeral } from '../../core/numbers';
import { chosen } from '../../core/option';
import type { Status } from '../../core/shapes';
import { type Term, term } from '../../core/workings';
import { withTurn, withWounds } from '../../fighter';
import type { Table } from '../../table';
import { DEAD, DYING, isDying, isUnconscious, UNCONSCIOUS, UNHURT } from '../hits-and-stun';
import type { FuzionFighter } from '../scene';
import { endurance, stun } from '../stats';
import { type Level, levelFor } from './charts';
import { STYLE } from './options';

export type Hurts = NonNullable<Wounds['descriptive']>;
export type Wound = Hurts['wounds'][number];

export const NO_HURTS: Hurts = { hitsLost: 0, stunLost: 0, endSpent: 0, wounds: [], resisting: [] };

export function hurtsOf(fighter: FuzionFighter): Hurts {
  return fighter.condition.wounds.descriptive ?? NO_HURTS;
}

export function withHurts(fighter: FuzionFighter, change: Partial<Hurts>): FuzionFighter {
  return withWounds(fighter, { descriptive: { ...hurtsOf(fighter), ...change } });
}

/** A change in the thick of it. Under adrenaline, the first that hurts starts the rush. */
export function hurting(
  fighter: FuzionFighter,
  table: Table,
  change: Partial<Hurts>,
): FuzionFighter {
  const after = withHurts(fighter, change);
  if (chosen(table, STYLE) !== 'adrenaline' || isInARush(fighter, table)) return after;
  const felt = painOf(fighter, table);
  return painOf(after, table) > felt ? withTurn(after, { adrenaline: felt }) : after;
}

export function isInARush(fighter: FuzionFighter, table: Table): boolean {
  return chosen(table, STYLE) === 'adrenaline' && fighter.condition.turn.adrenaline !== undefined;
}

export function healthOf(fighter: FuzionFighter, table: Table): Level {
  return levelFor(table, hurtsOf(fighter).stunLost, stun(fighter.sheet).value);
}

export function fatigueOf(fighter: FuzionFighter, table: Table): Level {
  return levelFor(table, hurtsOf(fighter).endSpent, endurance(fighter.sheet).value);
}

function worstWound(fighter: FuzionFighter): Wound | undefined {
  return hurtsOf(fighter).wounds.toSorted((a, b) => b.penalty - a.penalty)[0];
}

export function woundWords({ name, location }: Wound): string {
  return `${name} wound, ${location.toLowerCase()}`;
}

function hindrances(fighter: FuzionFighter, table: Table): Term[] {
  const wound = worstWound(fighter);
  const health = healthOf(fighter, table);
  const fatigue = fatigueOf(fighter, table);
  return [
    ...(wound ? [term(woundWords(wound), 0 - wound.penalty)] : []),
    term(`${health.name} health`, 0 - health.penalty),
    term(`Fatigue: ${fatigue.name.toLowerCase()}`, 0 - fatigue.penalty),
  ];
}

/** The whole penalty, as a number to subtract, before anything holds it off. */
function painOf(fighter: FuzionFighter, table: Table): number {
  return hindrances(fighter, table).reduce((total, { value }) => total - value, 0);
}

export function feltPain(fighter: FuzionFighter, table: Table): number {
  if (hurtsOf(fighter).resisting.includes('pain')) return 0;
  const pain = painOf(fighter, table);
  return isInARush(fighter, table) ? Math.min(pain, fighter.condition.turn.adrenaline ?? 0) : pain;
}

export function penalties(fighter: FuzionFighter, table: Table): Term[] {
  const heldOff = painOf(fighter, table) - feltPain(fighter, table);
  const by = hurtsOf(fighter).resisting.includes('pain') ? 'Pushing past the pain' : 'Adrenaline';
  return [...hindrances(fighter, table), term(by, heldOff)];
}

/** What has the fighter down, were it not for willpower. */
export function collapseOf(fighter: FuzionFighter): Status | undefined {
  const hurts = hurtsOf(fighter);
  if (hurts.wounds.some((wound) => wound.fatal)) return DEAD;
  if (isDying(fighter.sheet, hurts)) return DYING;
  return isUnconscious(fighter.sheet, hurts) ? UNCONSCIOUS : undefined;
}

/** Holding off death keeps one conscious as well. */
export function isHoldingOn(fighter: FuzionFighter, collapse: Status): boolean {
  const { resisting } = hurtsOf(fighter);
  const staysAwake = collapse === UNCONSCIOUS && resisting.includes('unconsciousness');
  return staysAwake || resisting.includes('death');
}

export function statusOf(fighter: FuzionFighter, table: Table): Status {
  const collapse = collapseOf(fighter);
  if (collapse) {
    return isHoldingOn(fighter, collapse) ? { state: 'hurt', label: 'Up on willpower' } : collapse;
  }
  const { hitsLost, stunLost } = hurtsOf(fighter);
  const wound = worstWound(fighter);
  if (!wound && hitsLost + stunLost + painOf(fighter, table) === 0) return UNHURT;
  const worst = wound ? `${wound.name} wound` : `${healthOf(fighter, table).name} health`;
  const felt = feltPain(fighter, table);
  return { state: 'hurt', label: felt > 0 ? `${worst}, ${numeral(-felt)} to rolls` : worst };
}
