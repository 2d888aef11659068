import type { Form } from '../../../core/form';
import { BAND_IDS, CLASSIC_BANDS } from '../../attack/range';
import { atRange, diceText, type Power } from './blow';
import { chooseDoubled } from './monoblade';

/** Damage that is rolled apart from its attack asks what the attack would have known. */
export function asItHit(form: Form, power: Power): Power {
  if (!power.damage.further) return chooseDoubled(form, power);
  const choices = BAND_IDS.filter((id) => id !== 'pointBlank' && id !== 'extreme').map((id) => ({
    id,
    label: CLASSIC_BANDS[id],
    note: diceText(atRange(power, id)),
  }));
  return atRange(power, form.choose({ id: 'band', label: 'Range', choices }).id);
}
