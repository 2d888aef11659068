// From the attack roll to the number of hits.
import { d6, type Roll, rollsOf } from '../../../core/dice';
import { clamp, numeral } from '../../../core/numbers';
import { named, plus, term, type Working } from '../../../core/workings';
import { labelled } from '../../attack/hits';
import { type BandId, toHitAt } from '../../attack/range';
import { type Check, rollCheck } from '../../check';
import type { Contest, FireMode } from '../../scene';

/** What an attack has to get past. */
export type Opposition =
  | { kind: 'number'; toReach: Working }
  | { kind: 'roll'; bonus: Working; by: { id: string } }
  | { kind: 'helpless' };

export interface ToHit {
  bonus: Working;
  against: Opposition;
  mode: FireMode;
  rounds: number;
  /** The Luck in `bonus`, which only the first of several rolls gets. */
  luck?: number;
}

export interface AttackRoll extends Check, Omit<Contest, 'margin'> {
  hits: number;
}

export function rangeNumber(band: BandId): Opposition & { kind: 'number' } {
  return { kind: 'number', toReach: toHitAt(band) };
}

export function rollAttack(roll: Roll, attempt: ToHit, attacker?: { id: string }): AttackRoll {
  if (attempt.mode === 'shells') return rollShells(roll, attempt, attacker);
  const { bonus, against } = attempt;
  const ownRoll = attacker ? rollsOf(attacker, roll) : roll;
  const toReach = against.kind === 'number' ? against.toReach.value : undefined;
  const check = rollCheck(ownRoll, 'Attack', bonus, toReach);
  const { total, fumbled } = check;
  if (fumbled) return { total, fumbled, hits: 0, words: 'a 1 fails', workings: [total] };

  const { margin, words, workings } = rollContest(roll, total.value, against);
  const hits = margin < 0 ? 0 : rollHits(ownRoll, attempt, margin);
  return { ...check, hits, words, workings: [total, ...workings] };
}

/** `shell` counts from 1. */
export function oneShell({ bonus, against, luck = 0 }: ToHit, shell: number): ToHit {
  const own = plus(bonus, term('Luck was for the first', shell > 1 ? -luck : 0));
  return { bonus: own, against, mode: 'single', rounds: 1 };
}

/** A fumble ends the firing, and the shells before it still count. */
function rollShells(roll: Roll, attempt: ToHit, attacker?: { id: string }): AttackRoll {
  const fire = (shell: number): AttackRoll =>
    rollAttack(labelled(`Shell ${shell}`, roll), oneShell(attempt, shell), attacker);
  let last = fire(1);
  const shells = [last];
  while (!last.fumbled && shells.length < attempt.rounds) {
    last = fire(shells.length + 1);
    shells.push(last);
  }
  return {
    total: last.total,
    fumbled: last.fumbled,
    hits: shells.filter(({ hits }) => hits > 0).length,
    words: shells.map(({ words }) => words).join(', '),
    workings: shells.map(({ total }, index) => named(`Shell ${index + 1}`, total)),
  };
}

/** Reaching a number is enough, but a defender's roll has to be beaten. */
export function rollContest(roll: Roll, total: number, against: Opposition): Contest {
  const versus = (other: string): string => `${numeral(total)} against ${other}`;
  if (against.kind === 'helpless') return { margin: 0, words: versus('no defence'), workings: [] };
  if (against.kind === 'number') {
    const { value } = against.toReach;
    return { margin: total - value, words: versus(numeral(value)), workings: [against.toReach] };
  }
  const defence = rollCheck(rollsOf(against.by, roll), 'Defence', against.bonus, total);
  const workings = [defence.total];
  if (defence.fumbled) return { margin: 0, words: versus('a defence that rolled 1'), workings };
  const { value } = defence.total;
  return { margin: total - value - 1, words: versus(numeral(value)), workings };
}

function rollHits(roll: Roll, { mode, rounds }: ToHit, margin: number): number {
  if (mode === 'auto') return clamp(margin, 1, rounds);
  if (mode !== 'burst') return 1;
  const hitsAt = (face: number): number => Math.ceil(face / 2);
  const caption = (face: number): string => (face > 2 ? `${hitsAt(face)} hits` : '1 hit');
  return hitsAt(roll({ ...d6('Burst hits'), caption }));
}
