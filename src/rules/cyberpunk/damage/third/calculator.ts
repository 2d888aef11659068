import type { Calculator } from '../../../contracts/guide';
import { plus, sum, term } from '../../../core/workings';
import { BAND_IDS } from '../../attack/range';
import { dieNeeded } from '../../check';
import { LIMITS } from '../../sheet/sheet';
import { plainVictim } from './damage';
import { oddsOf } from './odds';
import { BANDS, rangeModifier, shotPf } from './penetration';

const RANGES = BAND_IDS.map((id) => ({ id, label: BANDS[id].name }));

export const calculator: Calculator = {
  title: 'One shot',
  calculate(form, table) {
    const attackBonus = form.number({
      id: 'bonus',
      label: 'Attack bonus',
      min: -50,
      max: 99,
      initial: 15,
    });
    const weaponPf = form.number({ id: 'pf', label: 'PF', ...LIMITS.pf, initial: 2 });
    const band = form.choose({ id: 'band', label: 'Range', choices: RANGES, initial: 'short' }).id;
    const difficulty = form.number({
      id: 'difficulty',
      label: 'Difficulty',
      min: 0,
      max: 99,
      initial: 13,
    });
    const av = form.number({ id: 'av', label: 'AV', min: 0, max: 999, initial: 2 });
    const btm = form.number({ id: 'btm', label: 'BTM', min: -10, max: 10, initial: 2 });
    const body = form.number({ id: 'body', label: 'BODY', ...LIMITS.stat, initial: 6 });

    const bonus = plus(
      sum('Add to the d10', term('REF, skill and modifiers', attackBonus)),
      rangeModifier(band),
    );
    const volley = {
      pf: shotPf(term('The weapon’s own', weaponPf), band, false),
      autoRounds: undefined,
    };
    const defence = { fixed: sum('Difficulty', term('As entered', difficulty)), addsDie: false };
    return {
      odds: oddsOf({ bonus, defence, volley, victim: plainVictim(av, btm, body) }, table),
      workings: [bonus, { ...volley.pf, label: 'Penetration at this range' }],
      verdict: dieNeeded(bonus.value, difficulty),
      notes: ['Dropped means a failed save or 10 boxes, with no Luck spent.'],
    };
  },
};
