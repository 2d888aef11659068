import type { Calculator } from '../../../contracts/guide';
import { DOWN } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import { dividedBy, sum, term, type Working } from '../../../core/workings';
import { METRES_PER_HEX } from '../../../map/grid';
import { LIMITS } from '../../sheet/sheet';

export function hexRange(metres: number): Working {
  return dividedBy(sum('Hexes', term('Metres', metres)), METRES_PER_HEX, DOWN);
}

export const metresToHexes: Calculator = {
  title: 'Hex ranges',
  calculate(form) {
    const limits = { min: 0, max: LIMITS.range.max, decimals: true };
    const metres = form.number({ id: 'metres', label: 'Metres', ...limits, initial: 50 });
    return { figures: [figure(hexRange(metres))] };
  },
};
