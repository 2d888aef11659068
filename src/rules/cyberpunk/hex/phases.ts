// Starting a turn, and passing from each phase to the next.
import { type Action, instant } from '../../action';
import { numeral } from '../../core/numbers';
import { withTurn } from '../../fighter';
import { initiativeAction } from '../initiative';
import type { CyberpunkScene } from '../scene';
import { afterTurn, fullMp, mpLeft, PHASE_NAMES, PHASES, spending, turnOf } from './allowance';

const TURN_OVER = 'This turn is over.';

export function initiative(scene: CyberpunkScene): Action {
  const { actor, clock } = scene;
  const turn = turnOf(actor);
  const isUnderWay = turn.initiative !== null || turn.mpSpent > 0 || turn.phase !== 'first';
  const startsTurn = !clock && isUnderWay;
  const action = initiativeAction(scene, (total) => ({
    fighter: withTurn(actor, {
      hex: { ...(startsTurn ? afterTurn(turn) : turn), initiative: total },
    }),
    ...(!clock && { words: `${fullMp(scene)} MP` }),
  }));
  if (startsTurn) return { ...action, label: 'New turn' };
  return turn.initiative === null ? action : { ...action, label: 'Reroll' };
}

/** With no MP left there is nothing to wait for, so the turn ends. */
export function endPhase(scene: CyberpunkScene): Action {
  const { phase } = turnOf(scene.actor);
  const following = mpLeft(scene).value > 0 ? PHASES[PHASES.indexOf(phase) + 1] : undefined;
  const action = instant('next', phase === 'attack' ? 'End attack' : 'End move', () => ({
    summary: `Ended the ${PHASE_NAMES[phase]}`,
    changed: [spending(scene.actor, 0, { phase: following ?? 'done' })],
  }));
  return { ...action, refusal: phase === 'done' ? TURN_OVER : undefined };
}

export function endTurn({ actor }: CyberpunkScene): Action {
  const action = instant('pass', 'End turn', () => ({
    summary: 'Passed the rest of the turn',
    changed: [spending(actor, 0, { phase: 'done' })],
  }));
  return { ...action, refusal: turnOf(actor).phase === 'done' ? TURN_OVER : undefined };
}

/** One roll for a whole side gives the text's winners and losers. */
export function shareInitiative({ actor, fighters }: CyberpunkScene): Action {
  const total = turnOf(actor).initiative;
  const isNpc = actor.kind === 'npc';
  const side = fighters.filter((fighter) => (fighter.kind === 'npc') === isNpc);
  const action = instant('side', 'Share initiative', () => ({
    summary: `Every ${isNpc ? 'NPC' : 'player'} is on initiative ${numeral(total ?? 0)}`,
    changed: side.map((fighter) => spending(fighter, 0, { initiative: total })),
  }));
  return {
    ...action,
    note: isNpc ? 'all NPCs' : 'all players',
    refusal: total === null ? 'Roll initiative first.' : undefined,
  };
}
