import type { Calculator } from '../../../contracts/guide';
import type { Form } from '../../../core/form';
import { sum, term } from '../../../core/workings';
import { fireModifier } from '../../attack/aim';
import { chooseHardness, chooseLoad } from '../../attack/load';
import { BAND_IDS, CLASSIC_BANDS, TO_HIT } from '../../attack/range';
import { dieNeeded } from '../../check';
import type { FireMode } from '../../scene';
import { chosenOrWritten } from '../../sheet/load-names';
import { LIMITS } from '../../sheet/sheet';
import { atRange, blowOf, readPower } from './blow';
import { plainVictim } from './damage';
import { attackOdds } from './odds';
import { rangeNumber } from './to-hit';

const RANGES = BAND_IDS.map((id) => ({ id, label: CLASSIC_BANDS[id], note: `${TO_HIT[id]}` }));
const MODES = [
  { id: 'single', label: 'Single' },
  { id: 'burst', label: 'Burst' },
  { id: 'auto', label: 'Full auto' },
] as const;
const USUAL_DICE = ['2d6+1', '3d6', '4d6', '5d6', '4d10', '4d6/3d6/2d6'];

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
    const reading = readPower(text, load);
    const { mode, rounds } = chooseFire(
      form,
      reading.ok && reading.power.damage.further !== undefined,
    );
    const sp = number('sp', 'SP', LIMITS.sp.min, LIMITS.sp.max, 10);
    const armour = { ...term('Armour', sp), hard: chooseHardness(form, load, 'Armour') };
    const btm = number('btm', 'BTM', -10, 10, 2);
    const body = number('body', 'BODY', LIMITS.stat.min, LIMITS.stat.max, 6);
    if (!reading.ok) return { problem: reading.reason };

    const power = atRange(reading.power, band);
    const entered = term('REF, skill and modifiers', attackBonus);
    const bonus = sum('Add to the d10', entered, fireModifier(mode, rounds, band));
    const against = rangeNumber(band);
    const blow = blowOf(power, undefined, band === 'pointBlank');
    return {
      odds: attackOdds(
        { bonus, against, mode, rounds },
        { power, blow, victim: plainVictim([armour], btm, body) },
        table,
      ),
      workings: [bonus, against.toReach],
      verdict: dieNeeded(bonus.value, against.toReach.value),
      notes: ['The SP covers every location. Dropped means stunned or dead, with no Luck spent.'],
    };
  },
};

function chooseFire(form: Form, isShotgun: boolean): { mode: FireMode; rounds: number } {
  const choices = MODES.filter(({ id }) => !isShotgun || id !== 'burst');
  const mode = form.choose({ id: 'mode', label: 'Fire', choices }).id;
  if (mode !== 'auto') return { mode, rounds: 1 };
  const limits = { min: 1, max: LIMITS.rounds.max };
  if (!isShotgun) {
    return { mode, rounds: form.number({ id: 'rounds', label: 'Rounds', ...limits, initial: 30 }) };
  }
  const rounds = form.number({ id: 'shells', label: 'Shells', ...limits, initial: 2 });
  return { mode: 'shells', rounds };
}
