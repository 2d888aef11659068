// From a DC to the two tracks.

import type { Table } from '../../../contracts/table';
import type { Roll } from '../../../core/dice';
import { chosen } from '../../../core/option';
import { plus, sum, term, type Working } from '../../../core/workings';
import type { Blow, FuzionFighter, Injury } from '../../scene';
import { bodyOf } from '../../sheet/armour';
import { getsThrough, rollLocation } from '../../sheet/locations';
import type { Zone } from '../../sheet/sheet';
import { armourOver, inDcs } from './categories';
import { resistDazing } from './dazed';
import { ROLLOVER } from './options';
import { statusOf, withClasses, woundsOf } from './wounds';

const SDC_A_ROLLOVER = 5;

export function injure(table: Table, target: FuzionFighter, blow: Blow, roll: Roll): Injury {
  const isStun = blow.kind === 'stun';
  const unit = isStun ? 'SDC' : 'HDC';
  const cover = inDcs(blow.cover.label, term('KD', blow.cover.value));
  const over = (zone: Zone): Working => plus(armourOver(target.sheet, zone, isStun), cover);
  const at = rollLocation(roll, table, blow.at, () => ({
    body: bodyOf(unit, over),
    working: sum(unit, blow.dc),
  }));
  const dealt = getsThrough(sum(unit, blow.dc), over(at.zone), at);
  if (dealt.value === 0) {
    const summary = `${at.label}: nothing gets through`;
    return { fighter: target, hurt: false, at, summary, details: [], workings: [dealt] };
  }

  const marked = mark(table, target, dealt.value, isStun);
  const rolledOver = isStun ? woundsOf(marked).hdc - woundsOf(target).hdc : 0;
  const { fighter, details, workings } = resistDazing(roll, table, marked, dealt);
  const { sdc, hdc } = woundsOf(fighter);
  return {
    fighter,
    hurt: true,
    at,
    summary: `${at.label}: ${dealt.value} ${unit}. ${statusOf(fighter).label}`,
    details: [
      ...(rolledOver > 0 ? [`Stun rolls over into ${rolledOver} HDC`] : []),
      `Now at ${sdc} SDC and ${hdc} HDC`,
      ...details,
    ],
    workings: [dealt, ...workings],
  };
}

/** A lethal hit adds to both tracks. */
function mark(table: Table, target: FuzionFighter, dcs: number, isStun: boolean): FuzionFighter {
  const before = woundsOf(target);
  const sdc = before.sdc + dcs;
  if (!isStun) return withClasses(target, { sdc, hdc: before.hdc + dcs });
  const stunTaken = before.stunTaken + dcs;
  const fives = (total: number): number => Math.floor(total / SDC_A_ROLLOVER);
  const rollsOver = chosen(table, ROLLOVER) === 'rollover';
  const hdc = before.hdc + (rollsOver ? fives(stunTaken) - fives(before.stunTaken) : 0);
  return withClasses(target, { sdc, hdc, stunTaken });
}
