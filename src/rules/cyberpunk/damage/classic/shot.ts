// Hits on someone whose wounds are kept on another phone: what is said, sent and read back.

import { shotAt } from '../../../common/target';
import type { Outcome, Shot } from '../../../contracts/action';
import type { Table } from '../../../contracts/table';
import type { Roll } from '../../../core/dice';
import type { Form, Values } from '../../../core/form';
import { readNumber } from '../../../core/numbers';
import { named, sum, term } from '../../../core/workings';
import { numbered } from '../../attack/hits';
import { chooseLoad } from '../../attack/load';
import { LOCATION_NAMES, rollLocation } from '../../sheet/armour';
import { LOADS, type Load, withLoad } from '../../sheet/loads';
import { LIMITS, LOCATIONS, type Location } from '../../sheet/sheet';
import type { Blow } from './blow';

export const MAX_DAMAGE = 9999;
/** Room for every round of a magazine in one location. */
const MAX_LIST = LIMITS.rounds.max * `${MAX_DAMAGE}, `.length;

export interface Delivery {
  target: Shot['target'];
  load: Load;
  coverSp: number;
}

export type BlowsReading = { ok: true; blows: Blow[] } | { ok: false; reason: string };

/** Rolls where each blow lands and what it does there, before armour. */
export function callBlows(roll: Roll, blows: Blow[], delivery: Delivery): Outcome {
  const hits = blows.map((blow, index) => {
    const own = numbered(roll, index, blows.length);
    const at = blow.at ?? rollLocation(own, 'Location', () => ({}));
    return { at, damage: blow.damage(own) };
  });
  const lists = LOCATIONS.map((location) => {
    const here = hits.filter(({ at }) => at === location);
    return { location, list: here.map(({ damage }) => damage.value).join(', ') };
  }).filter(({ list }) => list !== '');

  const places = lists.map(({ location, list }) => `${placeName(location)} ${list}`).join('; ');
  const count = hits.length === 1 ? 'Hit' : `${hits.length} hits`;
  const words = `${withLoad(count, delivery.load)}: ${places}`;
  const values = Object.fromEntries(lists.map(({ location, list }) => [location, list]));
  return {
    summary: words,
    workings: hits.map(({ at, damage }) => named(`Damage, ${placeName(at)}`, damage)),
    changed: [],
    shots: [shotOf(words, values, delivery)],
  };
}

export function shotOf(words: string, values: Values, delivery: Delivery): Shot {
  const { target, load, coverSp } = delivery;
  const said = {
    ...values,
    ...(load !== LOADS.standard && { load: load.id }),
    ...(coverSp > 0 && { cover: `${coverSp}` }),
  };
  return shotAt(target, words, said, { from: 'hit', load: load.id, cover: '0', at: 'rolled' });
}

/** The blows that `callBlows` sent, if any. */
export function sentBlows(form: Form, table: Table): BlowsReading {
  const sent: { at: Location; amount: number }[] = [];
  let reason: string | undefined;
  for (const at of LOCATIONS) {
    const list = form.text({
      id: at,
      label: LOCATION_NAMES[at],
      place: 'given',
      maxLength: MAX_LIST,
    });
    for (const part of list.split(/[\s,]+/).filter(Boolean)) {
      const amount = readNumber(part);
      if (amount !== undefined && isDamage(amount)) sent.push({ at, amount });
      else reason = `“${part}” is not an amount of damage. Write the hits like 14, 9.`;
    }
  }
  if (reason) return { ok: false, reason };
  const load = sent.length > 0 ? chooseLoad(form, table) : LOADS.standard;
  const blows = sent.map(({ at, amount }) => ({
    at,
    load,
    damage: () => sum('Damage', term('As rolled', amount)),
  }));
  return { ok: true, blows };
}

function isDamage(amount: number): boolean {
  return Number.isInteger(amount) && amount >= 0 && amount <= MAX_DAMAGE;
}

function placeName(location: Location): string {
  return LOCATION_NAMES[location].toLowerCase();
}
