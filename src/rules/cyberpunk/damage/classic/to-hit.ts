// From the attack roll to the number of hits.
import { d6, type Roll, rollsOf } from '../../../core/dice';
import { clamp, numeral } from '../../../core/numbers';
import type { Working } from '../../../core/workings';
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
}

export interface AttackRoll extends Check, Omit<Contest, 'margin'> {
  hits: number;
}

export function rangeNumber(band: BandId): Opposition & { kind: 'number' } {
  return { kind: 'number', toReach: toHitAt(band) };
}

export function rollAttack(roll: Roll, attempt: ToHit, attacker?: { id: string }): AttackRoll {
  const { bonus, against } = attempt;
  const ownRoll = attacker ? rollsOf(attacker, roll) : roll;
  const toReach = against.kind === 'number' ? against.toReach.value : undefined;
  const { total, fumbled } = rollCheck(ownRoll, 'Attack', bonus, toReach);
  if (fumbled) return { total, fumbled, hits: 0, words: 'a 1 fails', workings: [total] };

  const { margin, words, workings } = rollContest(roll, total.value, against);
  const hits = margin < 0 ? 0 : rollHits(ownRoll, attempt, margin);
  return { total, fumbled, hits, words, workings: [total, ...workings] };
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
