import type { Action } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Panel } from '../../../contracts/scene';
import { numeral } from '../../../core/numbers';
import { type Figure, figure } from '../../../core/shapes';
import { tokenOf } from '../../../map/tokens';
import type { CyberpunkOrder, CyberpunkScene } from '../../scene';
import { FURTHER_ACTIONS } from '../further-actions';
import {
  afterTurn,
  HEX_CAP,
  hexesLeft,
  mpLeft,
  PHASE_NAMES,
  PHASES,
  spending,
  turnOf,
} from './allowance';
import { aim, attacks, reload } from './attacks';
import { blast } from './blast/blast';
import { MP } from './costs';
import { move, steps } from './movement';
import { endPhase, endTurn, initiative, settle, shareInitiative } from './phases';
import { face, postures } from './posture';
import { price } from './price';
import { queue } from './queue';
import { foeInHex, sight } from './sight';

export const hex: CyberpunkOrder = {
  options: [HEX_CAP, FURTHER_ACTIONS],
  usesMap: true,
  turnsPerRound: 1,
  initiative,
  panel,
  queue,
  price,
  sight,
  opening: foeInHex,
  settle,
  purse: {
    spentIn: (place) => place.hex?.mpSpent ?? 0,
    charged: (fighter, mp) => spending(fighter, Math.max(mp, -turnOf(fighter).mpSpent)),
  },
  floored: (fighter) => spending(fighter, 0, { posture: 'prone' }),
  next: endPhase,
  newTurn: ({ actor }) => withPlace(actor, { hex: afterTurn(turnOf(actor)) }),
};

function panel(scene: CyberpunkScene): Panel {
  const turn = turnOf(scene.actor);
  const facts: string[] = [PHASE_NAMES[turn.phase], turn.posture];
  if (turn.initiative !== null) facts.unshift(`initiative ${numeral(turn.initiative)}`);
  if (turn.aim) facts.push(`aimed +${turn.aim.turns}`);
  if (turn.reload) facts.push('reloading');
  return {
    title: 'Turn',
    note: facts.join(' · '),
    steps: phaseSteps(scene),
    figures: allowanceFigures(scene),
    actions: [
      ...movement(scene),
      ...postures(scene),
      ...attacks(scene),
      reload(scene),
      aim(scene),
      blast(scene),
      endPhase(scene),
      ...(scene.clock ? [endTurn(scene)] : []),
      ...(scene.clock && !scene.strangers ? [shareInitiative(scene)] : []),
      initiative(scene),
    ],
  };
}

function movement(scene: CyberpunkScene): Action[] {
  const { map, actor } = scene;
  const token = tokenOf(map, actor.id);
  return map && token ? [move(scene, map, token), face(scene, map, token)] : steps(scene);
}

function phaseSteps({ actor }: CyberpunkScene): NonNullable<Panel['steps']> {
  const reached = PHASES.indexOf(turnOf(actor).phase);
  return ['Move', 'Attack', 'Move'].map((text, index) => {
    if (index === reached) return { text, state: 'next' };
    return { text, state: index < reached ? 'spent' : 'later' };
  });
}

export function allowanceFigures(scene: CyberpunkScene): Figure[] {
  const mp = mpLeft(scene);
  const isShort = turnOf(scene.actor).phase === 'first' && mp.value < MP.regularShot;
  return [{ ...figure(mp), warning: isShort }, figure(hexesLeft(scene))];
}
