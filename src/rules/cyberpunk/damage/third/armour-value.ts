import type { Table } from '../../../contracts/table';
import { DOWN, numeral } from '../../../core/numbers';
import { dividedBy, rounded, sum, type Term, term, type Working } from '../../../core/workings';
import { armourRounding } from './options';

/** `layers` are SP. Each becomes an AV; several join as the root of their squares. */
export function armourValue(layers: Term[], table: Table): Working {
  const rounding = armourRounding(table);
  const [only] = layers;
  if (!only) return sum('AV', term('No armour', 0));
  if (layers.length === 1)
    return dividedBy(sum('AV', term(`${only.label}, SP`, only.value)), 5, rounding);

  const [outer = only, ...inner] = layers.map(({ label, value }) => {
    const av = rounding.round(value / 5);
    return term(`${label}: SP ${numeral(value)} is AV ${av}, squared`, av * av);
  });
  const squares = sum('AV', outer, ...inner);
  return rounded(squares, `Root of ${squares.value}`, Math.sqrt(squares.value), DOWN);
}
