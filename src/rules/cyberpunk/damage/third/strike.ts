import type { Table } from '../../../contracts/table';
import { plus, type Working } from '../../../core/workings';
import { marginBonus } from './penetration';

/** What an attack throws, before its margin is known. */
export interface Volley {
  pf: Working;
  /** The rounds of a full auto attack; undefined for one hit. */
  autoRounds: number | undefined;
}

/** What lands. */
export interface Strike {
  pf: Working;
  hits: number;
}

/** A tie hits. On full auto the margin buys hits, not PF. */
export function strikeFor(volley: Volley, margin: number, table: Table): Strike | undefined {
  if (margin < 0) return undefined;
  const { pf, autoRounds } = volley;
  if (autoRounds === undefined) return { pf: plus(pf, marginBonus(margin, table)), hits: 1 };
  return { pf, hits: Math.min(autoRounds, Math.max(1, margin)) };
}

export function strikeWords({ pf, hits }: Strike): string {
  return hits === 1 ? `PF ${pf.value}` : `${hits} hits at PF ${pf.value}`;
}

export const FULL_AUTO_NOTE =
  'Full auto is our stand-in: one hit for each point of margin, and no margin bonus to PF.';
