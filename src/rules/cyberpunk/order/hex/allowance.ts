// What a fighter has left of the turn.

import { cannotAct } from '../../../common/able';
import { type Fighter, withPlace } from '../../../contracts/fighter';
import { UNROUNDED } from '../../../core/numbers';
import { chosen, type Option } from '../../../core/option';
import { named, plus, sum, term, times, type Working } from '../../../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { MP_PER_MA } from './costs';
import type { HexTurn, Phase } from './stored';

export const HEX_CAP: Option<'turn' | 'phase'> = {
  id: 'hexCap',
  label: 'Hexes moved',
  effect: 'The text allows MA hexes in each move phase in one place, and MA a turn in another.',
  choices: [
    { id: 'turn', label: 'MA hexes a turn' },
    { id: 'phase', label: 'MA hexes in each move phase' },
  ],
};

export const PHASES: Phase[] = ['first', 'attack', 'second', 'done'];

export const PHASE_NAMES: Record<Phase, string> = {
  first: 'first move',
  attack: 'attack',
  second: 'second move',
  done: 'turn over',
};

const NEW_TURN: HexTurn = {
  initiative: null,
  phase: 'first',
  mpSpent: 0,
  moved: { first: 0, second: 0 },
  attacks: 0,
  posture: 'standing',
};

export function turnOf(fighter: Fighter): HexTurn {
  return fighter.place.hex ?? NEW_TURN;
}

export function spending(
  fighter: CyberpunkFighter,
  mp: number,
  change: Partial<HexTurn> = {},
): CyberpunkFighter {
  const turn = turnOf(fighter);
  return withPlace(fighter, { hex: { ...turn, ...change, mpSpent: turn.mpSpent + mp } });
}

/** MP do not carry over. Posture and aim do, and so does a reload that was being paid for. */
export function afterTurn({ posture, aim, reload }: HexTurn): HexTurn {
  return {
    ...NEW_TURN,
    posture,
    ...(aim && { aim: { ...aim, thisTurn: false } }),
    ...(reload?.thisTurn && { reload: { ...reload, thisTurn: false } }),
  };
}

export function movementAllowance({ damage, actor }: CyberpunkScene): number {
  return damage.stat(actor, 'MA').value;
}

export function fullMp(scene: CyberpunkScene): number {
  return movementAllowance(scene) * MP_PER_MA;
}

export function mpLeft(scene: CyberpunkScene): Working {
  const ma = named('MP left', scene.damage.stat(scene.actor, 'MA'));
  const full = times(ma, 'MA', MP_PER_MA, UNROUNDED);
  return plus(full, term('Spent', -Math.min(full.value, turnOf(scene.actor).mpSpent)));
}

/** The move phase that a step taken now would count towards. */
export function movePhase({ phase }: HexTurn): 'first' | 'second' {
  return phase === 'first' ? 'first' : 'second';
}

export function hexesLeft(scene: CyberpunkScene): Working {
  const turn = turnOf(scene.actor);
  const cap = movementAllowance(scene);
  const isPerPhase = chosen(scene.table, HEX_CAP) === 'phase';
  const moved = isPerPhase ? turn.moved[movePhase(turn)] : turn.moved.first + turn.moved.second;
  return sum('Hexes left', term('MA', cap), term('Moved', -Math.min(cap, moved)));
}

/** Why the actor can do nothing more this turn. */
export function outOfTurn(scene: CyberpunkScene): string | undefined {
  const isOver = turnOf(scene.actor).phase === 'done';
  return cannotAct(scene) ?? (isOver ? 'This turn is over. Start a new one.' : undefined);
}

export function cannotPay(scene: CyberpunkScene, mp: number): string | undefined {
  const left = mpLeft(scene).value;
  return outOfTurn(scene) ?? (left < mp ? `Needs ${mp} MP, with ${left} left.` : undefined);
}
