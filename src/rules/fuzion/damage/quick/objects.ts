import type { Form } from '../../../core/form';
import { atLeast, minus, named, plus, term, type Working } from '../../../core/workings';
import type { Breakage } from '../../attack/object';
import { LIMITS } from '../../sheet/sheet';
import { inDcs } from './categories';

/** An object breaks when its damage reaches its one HDC figure. */
export function breakage(form: Form, dc: Working): Breakage {
  const ask = (id: string, label: string, min: number, initial: number): number =>
    form.number({ id, label, min, max: LIMITS.points.max, initial });
  const whole = inDcs('The object’s HDC', term('SDP', ask('sdp', 'Its SDP', 2, 20)));
  const armour = inDcs('Its armour', term('KD', ask('kd', 'Its KD', 0, 0)));
  const earlier = ask('taken', 'HDC it has taken', 0, 0);
  const dealt = atLeast(plus(named('HDC', dc), minus(armour)), 0);
  const taken = earlier + dealt.value;
  const state = taken >= whole.value ? 'destroyed' : `now at ${taken} of ${whole.value}`;
  return { summary: `${dealt.value} HDC to the object: ${state}`, workings: [dealt, whole] };
}
