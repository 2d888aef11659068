import type { Table } from '../../../contracts/table';
import { isStandIn } from '../../../core/chart-rows';
import { type Roll, spoken } from '../../../core/dice';
import { NEAREST, range } from '../../../core/numbers';
import { MAX_ROWS } from '../../../core/stored';
import { times, type Working } from '../../../core/workings';
import { blowWords, opposed } from '../../attack/opposed';
import { playsMultiplier } from '../../options';
import type { Blow, FuzionFighter, Injury, Method } from '../../scene';
import { stat } from '../../sheet/stats';
import { losing, rollDamage } from '../hits-and-stun';
import { WOUND_CHART, woundFor } from './charts';
import { healthOf, hurting, statusOf, type Wound, woundsOf, woundWords } from './wounds';

const HIGHEST_MULTIPLIER = 6;

export function method(table: Table): Method {
  const notes = isStandIn(table, WOUND_CHART) ? ['The wound chart is our stand-in.'] : [];
  if (!playsMultiplier(table)) {
    const rolled = opposed(table, (target, blow, _margin, roll) =>
      injure(table, target, blow, roll),
    );
    return { ...rolled, notes: () => notes };
  }
  return {
    ...opposed(table, (target, blow, margin, roll) =>
      injure(table, target, blow, roll, multiplied(blow, margin)),
    ),
    margin: spoken('Margin', 0, 9999, range(0, 10)),
    rushingCostsDc: false,
    effect: (blow, margin) => `${multiplied(blow, margin).value} damage from ${blowWords(blow)}`,
    notes: () => [...notes, 'The margin multiplier is our stand-in.'],
  };
}

function multiplied({ dc }: Blow, margin: number): Working {
  const factor = Math.min(HIGHEST_MULTIPLIER, 1 + Math.floor(margin / 2));
  return times(dc, `Margin ${margin}:`, factor, NEAREST);
}

export function adding(wounds: Wound[], wound: Wound): Wound[] {
  return [...wounds, wound].slice(-MAX_ROWS);
}

function injure(
  table: Table,
  target: FuzionFighter,
  blow: Blow,
  roll: Roll,
  fixed?: Working,
): Injury {
  const { at, points, words } = rollDamage(roll, table, target.sheet, blow, fixed);
  const workings = [points];
  if (points.value === 0) {
    return { fighter: target, hurt: false, at, summary: words, details: [], workings };
  }

  const hurts = losing(woundsOf(target), points.value, blow.kind);
  const body = stat(target.sheet, 'BODY').value;
  const wound = { ...woundFor(table, points.value, body), location: at.id };
  const isLethal = blow.kind !== 'stun';
  const wounds = isLethal ? adding(hurts.wounds, wound) : hurts.wounds;
  const fighter = hurting(target, table, { ...hurts, wounds });
  const health = `${healthOf(fighter, table).name} health`;
  return {
    fighter,
    hurt: true,
    at,
    summary: `${words}. ${statusOf(fighter, table).label}`,
    details: isLethal ? [woundWords(wound), health] : [health],
    workings,
  };
}
