import { learned } from '../../common/asking';
import { formOf } from '../../common/target';
import type { Form } from '../../core/form';
import type { Limits } from '../../core/schema';
import { sum, term } from '../../core/workings';
import type { Defence, FuzionFighter, FuzionScene, Guard, Threat } from '../scene';
import { plainTarget } from '../sheet/blank';
import { LIMITS } from '../sheet/sheet';
import type { Aim } from './aim';
import { behind } from './cover';
import { withLuck } from './defenders-luck';

const THEIR_LUCK = { id: 'theirLuck', label: 'Their Luck' };

export interface Known {
  guard?: Guard;
  defence?: Defence;
  /** Whom the odds of a wound are worked out for. */
  target?: FuzionFighter;
}

/** What is known of the target: everything, a few learned numbers, or nothing. */
export function sizeUp(scene: FuzionScene, aim: Aim, form: Form): Known {
  const { method, weapon, blow } = aim;
  const { fighter, who } = aim.target;
  if (fighter) {
    const parry = weapon.kind === 'melee' ? 'possible' : 'impossible';
    const threat: Threat = { method, attacker: scene.actor, parry };
    const [attacked, theirForm] = [{ ...scene, actor: fighter }, formOf(aim.target, form)];
    const unaided = scene.order.guard(attacked, theirForm, threat);
    const guard = withLuck(attacked, theirForm, method, unaided, THEIR_LUCK);
    const defence = behind(blow.cover, method, method.defence(guard, fighter));
    return { guard, defence, target: fighter };
  }

  const their = (
    id: string,
    name: string,
    limits: Limits,
    place: 'chip' | 'more',
  ): number | undefined => learned(form, who, { id, label: `Their ${name}`, ...limits, place });
  const value = their(method.defenceId, method.defenceName, { min: 0, max: 999 }, 'chip');
  if (value === undefined) return {};
  const fixed = sum(method.defenceName, term('As learned', value));
  const defence = behind(blow.cover, method, { fixed, rolls: false });
  const body = their('body', 'BODY', LIMITS.stat, 'more');
  const kd = their('kd', 'KD', LIMITS.kd, 'more');
  return body === undefined ? { defence } : { defence, target: plainTarget(body, kd ?? 0) };
}
