import type { Form } from '../../../core/form';
import { term } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { learnedBuild } from '../../attack/learned';
import { plainVictim, type Victim, victimOf } from './damage';
import { layeredSp } from './layers';

/** The target's own numbers, or three that were learned, or nothing. */
export function sizeUp({ target, coverSp }: Aim, form: Form): Victim | undefined {
  if (target.fighter) return victimOf(target.fighter, coverSp);
  const build = learnedBuild(form, target.who, 'sp');
  if (!build) return undefined;
  const sp = layeredSp([term('Cover', coverSp), term('Armour', build.armour)]);
  return plainVictim(sp.value, build.btm, build.body);
}
