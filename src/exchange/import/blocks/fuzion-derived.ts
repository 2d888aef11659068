// The figures that a Fuzion block lists beside its stats, and that Firefight works out itself.
import type { Working } from '../../../rules/core/workings';
import type { FuzionSheet } from '../../../rules/fuzion/sheet/sheet';
import {
  endurance,
  hits,
  recovery,
  resistance,
  stun,
  stunDefence,
} from '../../../rules/fuzion/sheet/stats';
import { numberIn, type Remarks } from '../remarks';
import type { Figures } from './typed';

const DERIVED: Record<string, (sheet: FuzionSheet) => Working> = {
  Stun: stun,
  Hits: hits,
  SD: stunDefence,
  REC: recovery,
  RES: resistance,
  END: endurance,
};

/** Gives those that may differ, for the notes. `sheet` is undefined while a stat is missing. */
export function takeDerived(
  figures: Figures,
  sheet: FuzionSheet | undefined,
  remarks: Remarks,
): string {
  const differing: string[] = [];
  for (const [name, figure] of Object.entries(DERIVED)) {
    const stated = numberIn(figures.take(name));
    const own = sheet && figure(sheet).value;
    if (stated === undefined || stated === own) continue;
    differing.push(`${name} ${stated}`);
    if (sheet)
      remarks.assumed.push(`${name} is ${own}, from the stats, and not the block’s ${stated}.`);
  }
  if (!sheet && differing.length > 0)
    remarks.assumed.push(`These are worked out from the stats instead: ${differing.join(', ')}.`);
  return differing.join(', ');
}
