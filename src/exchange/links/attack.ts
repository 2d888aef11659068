import type { Attack } from '../../game/links/attacks';
import type { Shot } from '../../rules/contracts/action';
import { MAX_NAME } from '../../rules/core/stored';
import { payloadOf } from './link';

/** With an address of 40 characters and the route, an attack's link is then 200 at most. */
const MAX_ATTACK_PAYLOAD = 156;
const SHORT_NAME = 12;

/** The numbers always travel. The words about them are left out where they would not fit. */
export function attackOf(about: Pick<Attack, 'id' | 'rules' | 'seen' | 'by'>, shot: Shot): Attack {
  const { target, values } = shot;
  const worded = { ...about, target, values, words: shot.words.slice(0, MAX_NAME) };
  const named = { ...about, target, values };
  const withTargetName = (letters: number): Attack => ({
    ...named,
    by: undefined,
    target: target && { id: target.id, name: [...target.name].slice(0, letters).join('') },
  });
  return [worded, named, withTargetName(SHORT_NAME)].find(fits) ?? withTargetName(0);
}

function fits(attack: Attack): boolean {
  const payload = payloadOf({ kind: 'attack', attack });
  return payload !== undefined && payload.length <= MAX_ATTACK_PAYLOAD;
}
