// No text says how cover works, so this is our stand-in: a penalty to hit, a KD, or both.
import type { Form } from '../../core/form';
import { plus, type Term, term } from '../../core/workings';
import type { Defence, Method } from '../scene';
import { LIMITS } from '../sheet/sheet';

export const NO_COVER = term('Cover (stand-in)', 0);

export function chooseCoverPenalty(form: Form): Term {
  const field = { id: 'coverPenalty', label: 'Cover penalty', min: 0, max: LIMITS.modifier.max };
  return term(NO_COVER.label, 0 - form.number({ ...field, initial: 0, place: 'more' }));
}

export function chooseCoverKd(form: Form): Term {
  const field = { id: 'cover', label: 'Cover KD', ...LIMITS.kd };
  return term(NO_COVER.label, form.number({ ...field, initial: 0, place: 'more' }));
}

/** Where armour makes one harder to hit, so does the cover's KD. */
export function behind(cover: Term, method: Method, defence: Defence): Defence {
  return method.kdAddsToDefence ? { ...defence, fixed: plus(defence.fixed, cover) } : defence;
}
