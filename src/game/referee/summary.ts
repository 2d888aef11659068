// Who did what in an encounter: counted as it happens, and told once it is over.

import type { Outcome } from '../../rules/contracts/action';
import type { Scene } from '../../rules/contracts/scene';
import { counted } from '../../rules/core/numbers';
import { canAct } from '../../rules/core/shapes';
import { MAX_ROWS } from '../../rules/core/stored';
import { nameOf } from '../character';
import type { Encounter } from '../encounter';
import { withFighters } from '../outcome';

type Tallies = NonNullable<Encounter['tallies']>;
type Tally = Tallies[string];
export type Survivor = NonNullable<Encounter['ending']>[number];

const NOTHING: Tally = { attacks: 0, wounds: 0, helped: 0, dropped: [] };

/** `byId` is whose doing the outcome is, where that is known. */
export function tallied(
  before: Tallies,
  scene: Scene,
  outcome: Outcome,
  byId: string | undefined,
): Tallies {
  const { damage, table } = scene;
  const after = withFighters(scene, outcome.changed);
  const fallen = new Map(
    after.fighters
      .filter(
        (one, at) =>
          !canAct(damage.status(one, table)) &&
          canAct(damage.status(scene.fighters[at] ?? one, table)),
      )
      .map(({ id, name }) => [id, name]),
  );
  const tallies = { ...before };
  // Of several who wound someone in one step, the last is the one who dropped them.
  for (const { targetId, result, byId: id = byId } of (outcome.seen ?? []).toReversed()) {
    if (!id || id === targetId || result === 'noHelp') continue;
    const own = tallies[id] ?? NOTHING;
    const dropped = result === 'wound' ? fallen.get(targetId) : undefined;
    if (dropped !== undefined) fallen.delete(targetId);
    tallies[id] = {
      attacks: own.attacks + Number(result !== 'helped'),
      wounds: own.wounds + Number(result === 'wound'),
      helped: own.helped + Number(result === 'helped'),
      dropped: [...own.dropped, ...(dropped === undefined ? [] : [dropped])].slice(-MAX_ROWS),
    };
  }
  return tallies;
}

export function deedWords({ tallies = {} }: Encounter, id: string): string {
  const { attacks, wounds, helped, dropped } = tallies[id] ?? NOTHING;
  const facts = [attacks > 0 ? `${counted(attacks, 'attack')}, ${wounds} wounding` : 'no attacks'];
  if (dropped.length > 0) facts.push(`dropped ${dropped.join(', ')}`);
  if (helped > 0) facts.push(`gave aid ${counted(helped, 'time')}`);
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
