// A fighter's pool of initiative points, and what is left of it.

import { bonusesTo } from '../../../common/effects';
import { withPlace } from '../../../contracts/fighter';
import type { Table } from '../../../contracts/table';
import { chosen, type Option } from '../../../core/option';
import { named, plus, sum, term, type Working } from '../../../core/workings';
import type { FuzionFighter } from '../../scene';
import { type Played, statNow } from '../../sheet/stats';
import type { PoolTurn } from './stored';

export const FIXED_BASE = 8;
export const ROLLED_BASE = 4;
const MAX_CARRIED = 3;
export const CP_A_POINT = 1.5;

export const POOL_BASE: Option<'fixed' | 'rolled'> = {
  id: 'poolBase',
  label: 'Pool base',
  effect: 'What WILL and REF are added to each turn.',
  choices: [
    { id: 'fixed', label: '8' },
    { id: 'rolled', label: '4 + d6' },
  ],
};

export const BOUGHT_POINTS: Option<'off' | 'on'> = {
  id: 'boughtPoints',
  label: 'Bought initiative',
  effect: `Whether more points can be bought on the sheet, at ${CP_A_POINT} CP each.`,
  choices: [
    { id: 'off', label: 'No' },
    { id: 'on', label: 'Yes' },
  ],
};

const NOT_BEGUN: PoolTurn = { base: null, carried: 0, spent: 0, passed: false };

export function turnOf(fighter: FuzionFighter): PoolTurn {
  return fighter.place.pool ?? NOT_BEGUN;
}

export function withPool(fighter: FuzionFighter, change: Partial<PoolTurn>): FuzionFighter {
  return withPlace(fighter, { pool: { ...turnOf(fighter), ...change } });
}

export function isRolled(table: Table): boolean {
  return chosen(table, POOL_BASE) === 'rolled';
}

export function fullPool(fighter: Played, table: Table, base: number): Working {
  const { sheet } = fighter;
  return sum(
    'Initiative a turn',
    term('Base', base),
    statNow(fighter, 'WILL'),
    statNow(fighter, 'REF'),
    term('Combat Reflexes', 2 * sheet.combatReflexes),
    term('Bought', chosen(table, BOUGHT_POINTS) === 'on' ? sheet.boughtInitiative : 0),
    ...bonusesTo(fighter, 'initiative'),
  );
}

/** A fixed base needs no roll, so that pool is ready from the start. */
function baseOf(fighter: FuzionFighter, table: Table): number | null {
  return turnOf(fighter).base ?? (isRolled(table) ? null : FIXED_BASE);
}

/** Undefined until the d6 is rolled. */
export function pointsOf(fighter: FuzionFighter, table: Table): Working | undefined {
  const base = baseOf(fighter, table);
  if (base === null) return undefined;
  const { carried, spent } = turnOf(fighter);
  const full = fullPool(fighter, table, base);
  const before = term(carried < 0 ? 'Debt' : 'Carried over', carried);
  return named('Points left', plus(full, before, term('Spent', -spent)));
}

/** What is spent before the d6 is rolled comes off the pool once it is. */
export function spendPoints(fighter: FuzionFighter, table: Table, points: number): FuzionFighter {
  const spent = turnOf(fighter).spent + points;
  return withPool(fighter, { base: baseOf(fighter, table), spent });
}

/** A few points carry over, and so do all of a debt and a riposte. Plans lapse. */
export function afterTurn(fighter: FuzionFighter, table: Table): FuzionFighter {
  const { carried, riposte } = turnOf(fighter);
  const left = pointsOf(fighter, table)?.value ?? carried;
  return withPlace(fighter, {
    pool: { ...NOT_BEGUN, carried: Math.min(MAX_CARRIED, left), riposte },
  });
}
