import type { Calculator } from '../../../contracts/guide';
import { spread } from '../../../core/odds';
import { sum, term } from '../../../core/workings';
import { fireModifier } from '../../attack/aim';
import { chooseLoad } from '../../attack/load';
import { BAND_IDS, CLASSIC_BANDS, TO_HIT } from '../../attack/range';
import { dieNeeded } from '../../check';
import { chosenOrWritten } from '../../sheet/load-names';
import { LIMITS } from '../../sheet/sheet';
import { blowOf, readPower } from './blow';
import { plainVictim } from './damage';
import { oddsOf } from './odds';
import { rangeNumber, rollAttack } from './to-hit';

const RANGES = BAND_IDS.map((id) => ({ id, label: CLASSIC_BANDS[id], note: `${TO_HIT[id]}` }));
const MODES = [
  { id: 'single', label: 'Single' },
  { id: 'burst', label: 'Burst' },
  { id: 'auto', label: 'Full auto' },
] as const;
const USUAL_DICE = ['2d6+1', '3d6', '4d6', '5d6', '4d10'];

export const calculator: Calculator = {
  title: 'One attack',
  calculate(form, table) {
    const number = (id: string, label: string, min: number, max: number, initial: number): number =>
      form.number({ id, label, min, max, initial });
    const attackBonus = number('bonus', 'Attack bonus', -50, 99, 15);
    const text = form.text({
      id: 'damage',
      label: 'Damage',
      initial: '3d6',
      suggestions: USUAL_DICE,
    });
    const load = chosenOrWritten(chooseLoad(form, table), text);
    const band = form.choose({ id: 'band', label: 'Range', choices: RANGES, initial: 'short' }).id;
    const mode = form.choose({ id: 'mode', label: 'Fire', choices: MODES }).id;
    const rounds = mode === 'auto' ? number('rounds', 'Rounds', 1, LIMITS.rounds.max, 30) : 1;
    const sp = number('sp', 'SP', LIMITS.sp.min, LIMITS.sp.max, 10);
    const btm = number('btm', 'BTM', -10, 10, 2);
    const body = number('body', 'BODY', LIMITS.stat.min, LIMITS.stat.max, 6);
    const reading = readPower(text, load);
    if (!reading.ok) return { problem: reading.reason };

    const { power } = reading;
    const entered = term('REF, skill and modifiers', attackBonus);
    const bonus = sum('Add to the d10', entered, fireModifier(mode, rounds, band));
    const against = rangeNumber(band);
    const hits = spread((roll) => rollAttack(roll, { bonus, against, mode, rounds }).hits);
    const blow = blowOf(power, undefined, band === 'pointBlank');
    return {
      odds: oddsOf(
        hits,
        { power, blow, victim: plainVictim([{ ...term('Armour', sp), hard: false }], btm, body) },
        table,
      ),
      workings: [bonus, against.toReach],
      verdict: dieNeeded(bonus.value, against.toReach.value),
      notes: ['The SP covers every location. Dropped means stunned or dead, with no Luck spent.'],
    };
  },
};
