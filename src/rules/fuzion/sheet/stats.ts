import { type Affected, bonusesTo } from '../../common/effects';
import type { Fighter } from '../../contracts/fighter';
import { NEAREST, signed } from '../../core/numbers';
import { sum, type Term, term, times, type Working } from '../../core/workings';
import type { FuzionSheet, InstantStat, Stat } from './sheet';

/** A sheet, and the condition whose effects change its numbers. */
export type Played = Affected<Fighter<FuzionSheet>>;

const INSTANT_STAT_FOR: Record<Stat, InstantStat> = {
  INT: 'Mental',
  WILL: 'Mental',
  PRE: 'Mental',
  TECH: 'Combat',
  REF: 'Combat',
  DEX: 'Combat',
  CON: 'Physical',
  STR: 'Physical',
  BODY: 'Physical',
  MOVE: 'Movement',
};

/** On an Instant sheet, the one of the four that stands for it. */
export function playedStat(sheet: FuzionSheet, id: Stat): Stat | InstantStat {
  return sheet.edition === 'total' ? id : INSTANT_STAT_FOR[id];
}

/** As on the sheet. Hits and all else that is derived go by this, so a drug's end kills nobody. */
export function stat(sheet: FuzionSheet, name: Stat): Term {
  if (sheet.edition === 'total') return term(name, sheet.stats[name]);
  const instant = INSTANT_STAT_FOR[name];
  return term(instant, sheet.instantStats[instant]);
}

/** One term that names its bonuses, since TranzFuzion weighs a stat apart from any modifier. */
export function boosted(base: Term, bonuses: Term[]): Term {
  if (bonuses.length === 0) return base;
  const parts = bonuses.map(({ label, value }) => `${label} ${signed(value)}`);
  const total = sum(base.label, base, ...bonuses).value;
  return term(`${base.label} (${parts.join(', ')})`, Math.max(0, total));
}

/** As it is rolled. */
export function statNow(fighter: Played, name: Stat): Term {
  const { sheet } = fighter;
  return boosted(stat(sheet, name), bonusesTo(fighter, playedStat(sheet, name)));
}

export function multipleOf(sheet: FuzionSheet, name: Stat, factor: number, label: string): Working {
  const base = stat(sheet, name);
  return times(sum(label, base), base.label, factor, NEAREST);
}

export function hits(sheet: FuzionSheet): Working {
  return multipleOf(sheet, 'BODY', 5, 'Hits');
}

export function stun(sheet: FuzionSheet): Working {
  return multipleOf(sheet, 'BODY', 5, 'Stun');
}

export function stunDefence(sheet: FuzionSheet): Working {
  return multipleOf(sheet, 'CON', 2, 'SD');
}

export function recovery(sheet: FuzionSheet): Working {
  return sum('REC', stat(sheet, 'STR'), stat(sheet, 'CON'));
}

export function resistance(sheet: FuzionSheet): Working {
  return multipleOf(sheet, 'WILL', 3, 'Resistance');
}

export function endurance(sheet: FuzionSheet): Working {
  return multipleOf(sheet, 'CON', 10, 'END');
}

export function standardLuck(sheet: FuzionSheet): Working {
  return sum('Luck', stat(sheet, 'INT'), stat(sheet, 'REF'));
}
