// How far a character runs and leaps, and how much they carry and lift.

import { numeral, UNROUNDED } from '../../core/numbers';
import { type Figure, figure } from '../../core/shapes';
import { dividedBy, named, sum, times, type Working } from '../../core/workings';
import type { CyberpunkScene } from '../scene';
import { strength } from '../sheet/stats';

export function feats({ actor, damage }: CyberpunkScene): Figure[] {
  const run = times(sum('Run', damage.stat(actor, 'MA')), 'Metres', 3, UNROUNDED);
  return [
    measured(run, 'm'),
    measured(dividedBy(named('Leap', run), 4, UNROUNDED), 'm'),
    measured(times(sum('Carry', strength(actor)), 'Kilograms', 10, UNROUNDED), 'kg'),
    measured(times(sum('Lift', strength(actor)), 'Kilograms', 40, UNROUNDED), 'kg'),
  ];
}

function measured(working: Working, unit: string): Figure {
  return { ...figure(working), text: `${numeral(working.value)} ${unit}` };
}
