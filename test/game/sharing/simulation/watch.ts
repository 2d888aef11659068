// What must hold at every moment of a simulated fight.
import { expect } from 'vitest';
import { turnIdOf } from '../../../../src/game/encounter';

export const ALWAYS_HIDDEN = 'Lurker';
const ON_SIGHT = ['id', 'name', 'down', 'posture', 'effects'];
const FROM_PLAYERS = ['takeReport', 'attend', 'decide'];

/** How much of the turn a place has used up, under each order. */
function used({ segments, plain, hex, phases, pool }) {
  const phase = hex && ['first', 'attack', 'second', 'done'].indexOf(hex.phase);
  const parts = [segments?.spent.length, plain?.actions, plain?.done, hex?.mpSpent, phase];
  return [...parts, phases?.acted, pool?.spent].reduce((sum, part) => sum + Number(part ?? 0), 0);
}

export function expectCountToGoOn({ intent, before, snapshot, entry }, id) {
  const [was, is] = [before, snapshot].map(({ encounters }) => encounters.get(id));
  if (!was || was === is || ['reverse', 'restore'].includes(intent.type)) return;
  const what = `${intent.type}: ${entry?.name}`;
  expect(is.clock.turn, what).toBeGreaterThanOrEqual(was.clock.turn);
  if (turnIdOf(was) !== turnIdOf(is)) return;
  // Segments count down.
  expect(is.clock.segment ?? Infinity, what).toBeLessThanOrEqual(was.clock.segment ?? Infinity);
  if (!FROM_PLAYERS.includes(intent.type) || entry?.name === 'Took back a defence') return;
  for (const { id, place } of was.seats) {
    const seat = is.seats.find((one) => one.id === id);
    expect(used(seat.place), what).toBeGreaterThanOrEqual(used(place));
  }
}

export function expectBoardsInOrder({ intent, before, snapshot }) {
  const [was, is] = [before, snapshot].map(
    ({ boards }) => [...boards.values()][0]?.board?.rev ?? 0,
  );
  if (is < was && intent.type !== 'restore') throw new Error(`Board ${is} replaced board ${was}`);
}

/** What the referee's log says of an NPC's wounds, which players may not read. */
export function secretsIn({ intent, before, changes, entry }) {
  const isNpcs = ({ kind, id }) =>
    kind === 'conditions' && before.characters.get(id)?.kind === 'npc';
  const isOthers = ({ id }) => id !== intent.actorId;
  return intent.type === 'perform' && changes.filter(isNpcs).some(isOthers) ? [entry.name] : [];
}

export function expectNoSecrets(text, { secrets, lurkerId }) {
  const { npcs, incoming } = JSON.parse(text);
  for (const secret of [ALWAYS_HIDDEN, lurkerId, '"stats"', '"armour"', '"workings"']) {
    if (text.includes(secret)) throw new Error(`The board holds ${secret}: ${text}`);
  }
  const told = incoming.find(({ words }) => secrets.has(words));
  if (told) throw new Error(`The board tells of an NPC’s wounds: ${told.words}`);
  const extra = npcs.flatMap(Object.keys).find((key) => !ON_SIGHT.includes(key));
  if (extra) throw new Error(`The board holds an NPC’s ${extra}`);
  const numbers = npcs.map(({ name }) => Number(name.split(' ')[1] ?? 1));
  if (Math.max(...numbers) > npcs.length) throw new Error(`The NPCs are numbered ${numbers}`);
}
