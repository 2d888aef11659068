import type { Attack } from '../../game/links/attacks';
import { payloadOf } from './link';

/** With an address of 40 characters and the route, an attack's link is then 200 at most. */
const MAX_ATTACK_PAYLOAD = 156;

/** The numbers always travel. The words, and then the name, are left out where they would not fit. */
export function shortened(attack: Attack): Attack {
  const named = { ...attack, words: undefined };
  return [attack, named].find(fits) ?? { ...named, by: undefined };
}

function fits(attack: Attack): boolean {
  const payload = payloadOf({ kind: 'attack', attack });
  return payload !== undefined && payload.length <= MAX_ATTACK_PAYLOAD;
}
