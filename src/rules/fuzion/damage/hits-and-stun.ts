// Plain Fuzion damage, which TranzFuzion and descriptive wounds both build on.
import type { Action } from '../../contracts/action';
import type { Table } from '../../contracts/table';
import { dice, type Roll } from '../../core/dice';
import { counted, numeral } from '../../core/numbers';
import type { Aside, Body, Track } from '../../core/shapes';
import { named, plus, sum, term, type Working } from '../../core/workings';
import { DIFFICULTIES } from '../check';
import type { Blow, FuzionFighter, FuzionScene } from '../scene';
import { allOf, bodyOf, kdOver, kdTerm, wornOver } from '../sheet/armour';
import { getsThrough, type Location, partsAt, rollLocation } from '../sheet/locations';
import { type FuzionSheet, LIMITS, type Zone } from '../sheet/sheet';
import { hits, recovery, stun, stunDefence } from '../sheet/stats';
import { treat } from './care';

interface Losses {
  hitsLost: number;
  stunLost: number;
}

export interface RolledDamage {
  at: Location;
  points: Working;
  /** "Chest: 9 Hits" */
  words: string;
}

function defenceOver(sheet: FuzionSheet, zone: Zone, kind: Blow['kind']): Working {
  if (kind !== 'stun') return kdOver(sheet, zone);
  const padding = wornOver(sheet, zone).filter((piece) => piece.stunOnly);
  return allOf('SD', [stunDefence(sheet), ...padding.map(kdTerm)]);
}

/** DC d6, or `fixed` points in their place, less KD or SD, times the location's factor. */
export function rollDamage(
  roll: Roll,
  table: Table,
  sheet: FuzionSheet,
  blow: Blow,
  fixed?: Working,
): RolledDamage {
  const unit = blow.kind === 'stun' ? 'Stun' : 'Hits';
  const over = (zone: Zone): Working => plus(defenceOver(sheet, zone, blow.kind), blow.cover);
  const body = (): Body => bodyOf(over('torso').label, over);
  const at = rollLocation(roll, table, blow.at, () => ({ body: body(), working: blow.dc }));
  const dc = blow.dc.value;
  const aside = (): Aside => ({
    body: { ...body(), hurt: partsAt(at.id) },
    working: over(at.zone),
  });
  const request = { ...dice(dc, 6, `Damage, ${at.label.toLowerCase()}`), aside };
  const thrown = (): number => (dc > 0 ? roll(request) : 0);
  const dealt = fixed ? named(unit, fixed) : sum(unit, term(`${dc}d6`, thrown()));
  const points = getsThrough(dealt, over(at.zone), at);
  const lost = blow.kind === 'stun' ? `${points.value} Stun` : counted(points.value, 'Hit');
  const amount = points.value > 0 ? lost : 'nothing gets through';
  return { at, points, words: `${at.label}: ${amount}` };
}

/** Every Hit lost costs a point of Stun as well. */
export function losing<L extends Losses>(losses: L, points: number, kind: Blow['kind']): L {
  const hitsLost = losses.hitsLost + (kind === 'stun' ? 0 : points);
  return { ...losses, hitsLost, stunLost: losses.stunLost + points };
}

export function isDying(sheet: FuzionSheet, losses: Losses): boolean {
  return losses.hitsLost >= hits(sheet).value;
}

export function isUnconscious(sheet: FuzionSheet, losses: Losses): boolean {
  return losses.stunLost >= stun(sheet).value;
}

/** A bar that fills as points are lost, and is corrected by saying how many are left. */
export function pointsTrack(
  id: 'hits' | 'stun' | 'end',
  full: Working,
  lost: number,
  withLost: (lost: number) => FuzionFighter,
  level?: string,
): { track: Track; mark: Action } {
  const { label: title, value: max } = full;
  const count = `${numeral(max - lost)} of ${max} left`;
  const note = level ? `${level} · ${count}` : count;
  const plan: Action['plan'] = (form) => {
    const limits = { min: -LIMITS.points.max, max, initial: max - lost };
    const left = form.number({ id: 'left', label: `${title} left`, ...limits });
    const summary = `${title}: ${numeral(left)} of ${max}`;
    return { resolve: () => ({ summary, changed: [withLost(max - left)] }) };
  };
  return {
    track: { kind: 'bar', title, note, value: Math.min(lost, max), max },
    mark: { id: `mark-${id}`, label: `Set ${title}`, plan },
  };
}

export function afterRecovery(sheet: FuzionSheet, lost: number): number {
  return Math.max(0, lost - recovery(sheet).value);
}

/** No text says how the dying are saved under these rules, so this is our stand-in. */
export function stabilise(
  scene: FuzionScene,
  withHitsLost: (patient: FuzionFighter, lost: number) => FuzionFighter,
): Action {
  const action = treat(scene, {
    label: 'Stabilise',
    difficulty: DIFFICULTIES.Heroic,
    result: 'stable at 1 Hit, by our stand-in',
    cure: (patient) => withHitsLost(patient, hits(patient.sheet).value - 1),
  });
  return { ...action, id: 'stabilise' };
}
