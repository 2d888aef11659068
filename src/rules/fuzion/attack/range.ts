import { chooseMetres } from '../../common/asking';
import type { Form } from '../../core/form';
import { numeral } from '../../core/numbers';
import { THIS_FIGHT } from '../../core/remembering';
import { type Term, term } from '../../core/workings';

const BANDS = [
  { id: 'near', metres: 4, modifier: 0 },
  { id: 'close', metres: 10, modifier: -2 },
  { id: 'medium', metres: 50, modifier: -4 },
];
const AT_LISTED_RANGE = -6;
const STEP_BEYOND = 50;

export function rangeModifier(metres: number, listed: number): Term {
  const label = `Range, ${numeral(metres)} m`;
  if (metres > listed) {
    return term(label, AT_LISTED_RANGE - Math.ceil((metres - listed) / STEP_BEYOND));
  }
  return term(label, BANDS.find((band) => metres <= band.metres)?.modifier ?? AT_LISTED_RANGE);
}

/** A band is tapped, or follows from the metres. */
export function chooseRange(form: Form, listed: number): Term {
  const bands = [
    ...BANDS.filter(({ metres }) => metres < listed),
    { id: 'listed', metres: listed },
    { id: 'beyond', metres: listed + STEP_BEYOND },
  ];
  const choices = bands.map(({ id, metres }) => ({
    id,
    metres,
    label: `${metres} m`,
    note: numeral(rangeModifier(metres, listed).value),
  }));
  const metres = chooseMetres(form);
  const field = {
    id: 'band',
    label: 'Range, up to',
    choices,
    remember: THIS_FIGHT,
    clears: ['metres'],
  };
  if (metres === undefined) {
    return rangeModifier(form.choose({ ...field, initial: 'close' }).metres, listed);
  }
  form.choose({ ...field, fixed: bands.find((band) => metres <= band.metres)?.id ?? 'beyond' });
  return rangeModifier(metres, listed);
}
