// What a fighter chose for an action is offered again, for as long as it makes sense.

import type { Remember, Values } from './form';
import { LATELY, OF_FIGHT } from './memory-keys';

export const THIS_FIGHT: Remember = { thisFight: true };

export interface Occasion {
  /** Undefined for a lone player. */
  fightId: string | undefined;
  /** In milliseconds. */
  time: number;
}

/** Nobody tells a lone player's phone that a fight is over, so an hour's quiet does. */
const LONE_FIGHT_ENDS = 60 * 60 * 1000;

const MOST_LATELY = 2;

const WHICH_FIGHT = `${OF_FIGHT}#id`;
const LAST_TIME = `${OF_FIGHT}#time`;

/** What was kept, less all that belonged to another fight. */
export function stillHolding(kept: Values, { fightId = '', time }: Occasion): Values {
  const isOver = fightId === '' && time - Number(kept[LAST_TIME]) > LONE_FIGHT_ENDS;
  if (kept[WHICH_FIGHT] === fightId && !isOver) return kept;
  return Object.fromEntries(Object.entries(kept).filter(([key]) => !key.startsWith(OF_FIGHT)));
}

/** What to keep after an action. A `null` among the `chosen` forgets that field. */
export function keeping(kept: Values, chosen: Values, occasion: Occasion): Values {
  const stamp = { [WHICH_FIGHT]: occasion.fightId ?? '', [LAST_TIME]: occasion.time };
  const all: Values = { ...stillHolding(kept, occasion), ...chosen, ...stamp };
  for (const key of Object.keys(chosen).filter((one) => one.startsWith(LATELY))) {
    const latestFirst = [chosen[key], kept[key] ?? []].flat().map(String);
    all[key] = [...new Set(latestFirst)].slice(0, MOST_LATELY);
  }
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
}
