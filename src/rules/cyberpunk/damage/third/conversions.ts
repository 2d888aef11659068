import type { Calculation, Calculator } from '../../../contracts/guide';
import type { Table } from '../../../contracts/table';
import type { Form } from '../../../core/form';
import { readNumber } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import { type Term, term, type Working } from '../../../core/workings';
import { chosenOrWritten, unusedNote } from '../../sheet/load-names';
import { LOADS } from '../../sheet/loads';
import { LIMITS } from '../../sheet/sheet';
import { armourValue } from './armour-value';
import { damagePf, loadNote, maximumMetal } from './penetration';

const SHARES = [
  { id: 'none', label: 'Plain', load: LOADS.standard },
  { id: 'half', label: '½ SP', load: LOADS.ap },
  { id: 'third', label: '⅓ SP', load: LOADS.apThird },
  { id: 'quarter', label: '¼ SP', load: LOADS.apQuarter },
];

export const damageToPf: Calculator = {
  title: 'Weapons',
  calculate(form) {
    const text = form.text({ id: 'damage', label: 'Damage', initial: '2d6+1', example: '6D10 AP' });
    const share = form.choose({ id: 'piercing', label: 'Armour piercing', choices: SHARES });
    const load = chosenOrWritten(share.load, text);
    const reading = damagePf(text, load);
    if (!reading.ok) return { problem: text === '' ? undefined : reading.reason };
    const metal = maximumMetal(reading.pf, 'Maximum Metal penetration');
    return {
      figures: [figure(reading.pf, 'PF'), figure(metal)],
      problem: unusedNote(text) ?? loadNote(load),
    };
  },
};

export const armourToAv = {
  title: 'Armour layers, outermost first',
  /** `layeredSp` gives the same layers by the standard rules. */
  calculate(form: Form, table: Table, layeredSp: (layers: Term[]) => Working): Calculation {
    const text = form.text({ id: 'sp', label: 'SP', initial: '14', example: '25, 14, 12' });
    const layers: Term[] = [];
    const parts = text.replace(/sp/gi, ' ').split(/[\s,;+/]+/);
    for (const part of parts.filter(Boolean)) {
      const sp = readNumber(part);
      if (sp === undefined || !Number.isInteger(sp) || sp < 0 || sp > LIMITS.sp.max) {
        return {
          problem: `“${part}” is not an SP. Enter whole numbers from 0 to ${LIMITS.sp.max}.`,
        };
      }
      layers.push(term(`Layer ${layers.length + 1}`, sp));
    }
    if (layers.length === 0) return {};
    const solid = layers.filter((layer) => layer.value > 0);
    const av = armourValue(solid, table);
    const metal = maximumMetal(av, 'Maximum Metal armour');
    return { figures: [figure(av), figure(metal), figure(layeredSp(solid), 'Layered SP')] };
  },
};
