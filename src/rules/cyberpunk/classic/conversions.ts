import { sum, type Term, term, type Working } from '../../core/workings';

export function layeredSp(layers: Term[]): Working {
  return sum('Layered SP', layers[0] ?? term('No armour', 0));
}
