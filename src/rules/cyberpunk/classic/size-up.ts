import type { Form } from '../../core/form';
import { term } from '../../core/workings';
import type { Aim } from '../aim';
import { plainVictim, type Victim, victimOf } from './damage';
import { layeredSp } from './layers';

/** The target's own numbers, or three that were learned, or nothing. */
export function sizeUp({ target, coverSp }: Aim, form: Form): Victim | undefined {
  if (target.fighter) return victimOf(target.fighter, coverSp);

  // Each name on a joined board keeps its own learned numbers.
  const learned = (id: string, label: string, min: number, max: number): number | undefined =>
    form.optionalNumber({
      id: `${id}-${target.who?.id ?? 'anyone'}`,
      label,
      min,
      max,
      place: 'more',
      remember: true,
    });
  const sp = learned('sp', 'Their SP', 0, 99);
  const btm = learned('btm', 'Their BTM', -5, 5);
  const body = learned('body', 'Their BODY', 1, 30);
  if (sp === undefined || btm === undefined || body === undefined) return undefined;
  return plainVictim(layeredSp([term('Cover', coverSp), term('Armour', sp)]).value, btm, body);
}
