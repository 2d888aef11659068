// Starting a turn, and passing from each phase to the next.

import { cannotAct, living } from '../../../common/able';
import { withoutEffects } from '../../../common/effects';
import { type Action, instant } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import { numeral } from '../../../core/numbers';
import { tokenOf } from '../../../map/tokens';
import { isGrip } from '../../melee/states';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { initiativeAction } from '../initiative';
import { afterTurn, fullMp, mpLeft, PHASE_NAMES, PHASES, spending, turnOf } from './allowance';
import { isLegless } from './posture';
import { phaseOf } from './queue';
import type { Phase } from './stored';

const TURN_OVER = 'This turn is over.';

export function initiative(scene: CyberpunkScene): Action {
  const { actor, clock } = scene;
  const turn = turnOf(actor);
  const isUnderWay = turn.initiative !== null || turn.mpSpent > 0 || turn.phase !== 'first';
  const startsTurn = !clock && isUnderWay;
  const action = initiativeAction(scene, (total) => ({
    fighter: withPlace(actor, {
      hex: {
        ...(startsTurn ? afterTurn(turn) : { ...turn, phase: joining(scene, actor) }),
        initiative: total,
      },
    }),
    ...(!clock && { words: `${fullMp(scene)} MP` }),
  }));
  if (startsTurn) return { ...action, label: 'New turn' };
  return turn.initiative === null ? action : { ...action, label: 'Reroll' };
}

/** The phases never run back: one who joins late, or comes round, has missed those that are over. */
function joining(scene: CyberpunkScene, fighter: CyberpunkFighter): Phase {
  const own = turnOf(fighter).phase;
  const shared = (scene.clock && phaseOf(scene)) ?? own;
  return PHASES.indexOf(shared) > PHASES.indexOf(own) ? shared : own;
}

/** One who is out lies prone, and has lost their aim and any reload that they had begun. */
export function settle(scene: CyberpunkScene): CyberpunkFighter {
  const actor = outOfReach(scene);
  if (!cannotAct(scene)) return isLegless(scene) ? spending(actor, 0, { posture: 'prone' }) : actor;
  const phase = joining(scene, actor);
  return spending(actor, 0, { phase, posture: 'prone', aim: undefined, reload: undefined });
}

/** The actor without the grips of those who are now in another hex. */
function outOfReach({ map, actor }: CyberpunkScene): CyberpunkFighter {
  if (!actor.condition.effects?.some(isGrip)) return actor;
  const own = tokenOf(map, actor.id);
  return withoutEffects(actor, ({ by }) => {
    const keepers = by === undefined ? undefined : tokenOf(map, by);
    return own !== undefined && keepers !== undefined && own.hex !== keepers.hex;
  });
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
export function shareInitiative(scene: CyberpunkScene): Action {
  const { actor } = scene;
  const total = turnOf(actor).initiative;
  const isNpc = actor.kind === 'npc';
  const side = living(scene).filter((fighter) => (fighter.kind === 'npc') === isNpc);
  const action = instant('side', 'Share initiative', () => ({
    summary: `Every ${isNpc ? 'NPC' : 'player'} is on initiative ${numeral(total ?? 0)}`,
    changed: side.map((fighter) =>
      spending(fighter, 0, { initiative: total, phase: joining(scene, fighter) }),
    ),
  }));
  return {
    ...action,
    isAnyTime: true,
    note: isNpc ? 'all NPCs' : 'all players',
    refusal: total === null ? 'Roll initiative first.' : undefined,
  };
}
