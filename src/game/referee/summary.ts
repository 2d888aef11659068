// Who did what in an encounter: counted as it happens, and told once it is over.

import type { Outcome } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import { counted } from '../../rules/core/numbers';
import { canAct } from '../../rules/core/shapes';
import { MAX_ROWS } from '../../rules/core/stored';
import { nameOf } from '../character';
import type { Encounter } from '../encounter';
import { withFighters } from '../outcome';
import { without } from '../sharing/change';

type Tallies = NonNullable<Encounter['tallies']>;
type Tally = Tallies[string];
export type Survivor = NonNullable<Encounter['ending']>[number];

const NOTHING: Tally = { hits: 0, misses: 0, wounds: 0, helped: 0, dropped: [] };

/** The ids of those whom the outcome leaves unable to act, and who could before it. */
export function fallenIn(scene: Scene, { changed }: Outcome): string[] {
  const isUp = (one: Fighter): boolean => canAct(scene.damage.status(one, scene.table));
  return withFighters(scene, changed)
    .fighters.filter((one, at) => !isUp(one) && isUp(scene.fighters[at] ?? one))
    .map(({ id }) => id);
}

/** What one outcome adds. `byId` is whose doing it is, where that is known. */
export function talliesOf(
  scene: Scene,
  outcome: Outcome,
  byId: string | undefined,
  fallenIds = fallenIn(scene, outcome),
): Tallies {
  const fallen = new Map(
    scene.fighters.filter(({ id }) => fallenIds.includes(id)).map(({ id, name }) => [id, name]),
  );
  const tallies: Tallies = {};
  // Of several who wound someone in one step, the last is the one who dropped them.
  for (const { targetId, result, byId: id = byId } of (outcome.seen ?? []).toReversed()) {
    if (!id || id === targetId || result === 'noHelp') continue;
    const own = tallies[id] ?? NOTHING;
    const dropped = result === 'wound' ? fallen.get(targetId) : undefined;
    if (dropped !== undefined) fallen.delete(targetId);
    const isMiss = result === 'miss' || result === 'fumble';
    tallies[id] = {
      hits: own.hits + Number(!isMiss && result !== 'helped'),
      misses: own.misses + Number(isMiss),
      wounds: own.wounds + Number(result === 'wound'),
      helped: own.helped + Number(result === 'helped'),
      dropped: [...own.dropped, ...(dropped === undefined ? [] : [dropped])],
    };
  }
  return tallies;
}

/** With a `sign` of −1, it takes them off again. */
export function addTallies(before: Tallies, more: Tallies, sign: 1 | -1 = 1): Tallies {
  const sums = Object.entries(more).map(([id, other]): [string, Tally] => {
    const own = before[id] ?? NOTHING;
    const sum = (part: Exclude<keyof Tally, 'dropped'>): number =>
      Math.max(0, own[part] + sign * other[part]);
    const all = sign > 0 ? [...own.dropped, ...other.dropped] : without(own.dropped, other.dropped);
    const dropped = all.slice(-MAX_ROWS);
    const attacks = { hits: sum('hits'), misses: sum('misses'), wounds: sum('wounds') };
    return [id, { ...attacks, helped: sum('helped'), dropped }];
  });
  return { ...before, ...Object.fromEntries(sums) };
}

export function deedWords({ tallies = {} }: Encounter, id: string): string {
  const { hits, misses, wounds, helped, dropped } = tallies[id] ?? NOTHING;
  const attacks = [];
  if (hits > 0) attacks.push(`${counted(hits, 'hit')} (${wounds} wounding)`);
  if (misses > 0) attacks.push(counted(misses, 'miss', 'misses'));
  const facts = [attacks.join(', ') || 'no attacks'];
  if (dropped.length > 0) facts.push(`dropped ${dropped.join(', ')}`);
  if (helped > 0) facts.push(helped > 1 ? `gave aid ${helped} times` : 'gave aid');
  return facts.join('; ');
}

/** For the group's chat, so an NPC is only up or down, and one who stayed hidden is left out. */
export function summaryOf(encounter: Encounter): string {
  const { ending = [], awards = {}, clock } = encounter;
  const line = ({ id, name, state }: Survivor): string => {
    const award = awards[id] ? ` +${awards[id]} IP.` : '';
    return `${name}: ${deedWords(encounter, id)}. ${state}.${award}`;
  };
  const players = ending.filter(({ npc }) => !npc);
  const npcs = ending.filter(({ npc }) => npc && !npc.hidden);
  const parts = [
    [`${nameOf(encounter)}: ${counted(clock.turn, 'turn')}`],
    players.map(line),
    npcs.map(line),
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
