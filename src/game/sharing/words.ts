// A board in words, the same on every screen.
import { listed } from '../../rules/core/shapes';
import { type Board, type Incoming, type News, type NpcSeat, REFEREE } from './board';

export interface Headline {
  /** "Vesper drops Ganger 2" */
  title: string;
  /** "torso · down" */
  detail: string;
  look: News['result'] | NonNullable<News['fell']>;
}

/** Who is in a fight. A board is one. */
export type Cast = Record<'players' | 'npcs', { id: string; name: string }[]>;

const VERBS: Record<Headline['look'], string> = {
  miss: 'misses',
  fumble: 'fumbles against',
  stopped: 'hits',
  damaged: 'hits',
  wound: 'wounds',
  out: 'drops',
  dead: 'kills',
  overpowered: 'overpowers',
  helped: 'treats',
  noHelp: 'fails to treat',
};

const ENDINGS: Partial<Record<Headline['look'], string>> = {
  stopped: 'no harm',
  damaged: 'cyberlimb damaged',
  wound: 'stays up',
  out: 'down',
};

export function stageWords({ stage, clock }: Board): string {
  return { preparing: 'About to start', fighting: `Turn ${clock.turn}`, ended: 'Over' }[stage];
}

export function nameOn({ players, npcs }: Cast, id: string | undefined): string {
  if (id === REFEREE) return 'Referee';
  return [...players, ...npcs].find((seat) => seat.id === id)?.name ?? 'Someone';
}

export function namesOn(board: Board, ids: string[]): string {
  return ids.map((id) => nameOn(board, id)).join(', ');
}

export function effectNames({ effects = [] }: Pick<NpcSeat, 'effects'>): string[] {
  return effects.map(({ name }) => name);
}

export function headlineOf(cast: Cast, { byId, targetId, result, where, fell }: News): Headline {
  const look = fell ?? result;
  return {
    title: `${nameOn(cast, byId)} ${VERBS[look]} ${nameOn(cast, targetId)}`,
    detail: listed(where, ENDINGS[look]),
    look,
  };
}

/** "Boss attacks you" */
export function incomingTitle({ shot }: Incoming, by: string | undefined, target: string): string {
  if (!shot) return `The referee has marked ${target}`;
  const isAttack = shot.actionId !== 'tended';
  return `${by ?? 'Someone'} ${isAttack ? 'attacks' : 'turns to'} ${target}`;
}

/** The attack, or the care, that has yet to be answered. */
export function awaitedWords(board: Board): string | undefined {
  const open = board.incoming.find(({ shot }) => shot);
  return open && incomingTitle(open, nameOn(board, open.byId), nameOn(board, open.targetId));
}
