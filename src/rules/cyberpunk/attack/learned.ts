// Numbers that a player has learned about a target whose sheet is on another phone.
import { learned } from '../../common/asking';
import type { Named } from '../../common/target';
import type { Form } from '../../core/form';
import { LIMITS } from '../sheet/sheet';

const ARMOUR_NAMES = { av: 'AV', sp: 'SP' };

/** The three numbers that the odds of a wound need; undefined until all are known. */
export function learnedBuild(
  form: Form,
  who: Named | undefined,
  armourId: keyof typeof ARMOUR_NAMES,
): { armour: number; btm: number; body: number } | undefined {
  const label = `Their ${ARMOUR_NAMES[armourId]}`;
  const armour = learned(form, who, { id: armourId, label, min: 0, max: 99 });
  const btm = learned(form, who, { id: 'btm', label: 'Their BTM', min: -5, max: 5 });
  const body = learned(form, who, { id: 'body', label: 'Their BODY', ...LIMITS.stat });
  if (armour === undefined || btm === undefined || body === undefined) return undefined;
  return { armour, btm, body };
}
