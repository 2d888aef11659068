import { actorWho } from '../../../common/able';
import { type Action, instant, type Outcome, type Plan, refused } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import { counted } from '../../../core/numbers';
import type { Battlefield, Token } from '../../../map/battlefield';
import { askForHex, facingTowards, type Hex, hexName, hexNamed } from '../../../map/grid';
import { withToken } from '../../../map/placing';
import { type Cost, type HexRoute, reach } from '../../../map/reach';
import { tokenOf } from '../../../map/tokens';
import { pinned } from '../../melee/states';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import {
  cannotPay,
  hexesLeft,
  movePhase,
  mpLeft,
  outOfTurn,
  PHASE_NAMES,
  spending,
  turnOf,
} from './allowance';
import { MP } from './costs';
import { phaseOf } from './queue';
import { fullHexes, noRoom } from './room';

const STEPS = [
  { id: 'clear', label: 'Clear', mp: MP.clear, words: 'Moved a clear hex' },
  { id: 'rough', label: 'Rough', mp: MP.rough, words: 'Moved a rough hex' },
  { id: 'stairs', label: 'Stairs', mp: MP.stairsPerLevel, words: 'Took the stairs one level' },
  { id: 'climb', label: 'Climb', mp: MP.climbPerLevel, words: 'Climbed one level' },
  { id: 'crawl', label: 'Crawl', mp: MP.crawl, words: 'Crawled a hex' },
];

/** Why the actor cannot move at all just now. */
export function cannotMove(scene: CyberpunkScene): string | undefined {
  const { posture } = turnOf(scene.actor);
  const refusal = pinned(scene.actor) ?? outOfTurn(scene) ?? notMovePhase(scene);
  if (refusal) return refusal;
  if (posture === 'kneeling') return 'Kneeling: stand up first.';
  if (hexesLeft(scene).value === 0) return 'No hexes are left: MA is the limit, whatever the MP.';
  return cannotPay(scene, posture === 'prone' ? MP.crawl : MP.clear);
}

/** A lone player's phone follows them into their second move; an encounter waits for everyone. */
function notMovePhase(scene: CyberpunkScene): string | undefined {
  const own = turnOf(scene.actor).phase;
  const shared = scene.clock && phaseOf(scene);
  if (!shared || turnOf(scene.actor).initiative === null) return undefined;
  if (shared === 'attack') return 'This is the attack phase. The second move follows it.';
  return own === shared ? undefined : `${actorWho(scene, 'has')} ended the ${PHASE_NAMES[shared]}.`;
}

/** Moving spoils one's aim and ends a full defence. */
function afterMoving(actor: CyberpunkFighter, cost: Cost): CyberpunkFighter {
  const turn = turnOf(actor);
  const phase = movePhase(turn);
  const moved = { ...turn.moved, [phase]: turn.moved[phase] + cost.hexes };
  const mover = spending(actor, cost.mp, { phase, moved, aim: undefined });
  return withPlace(mover, { defending: false });
}

/** For real miniatures: one tap for each hex or level. */
export function steps(scene: CyberpunkScene): Action[] {
  const { actor } = scene;
  const isProne = turnOf(actor).posture === 'prone';
  const wrongPosture = isProne ? 'Prone: crawl, or stand up first.' : 'Fall prone first.';
  return STEPS.map(({ id, label, mp, words }) => {
    const suitsPosture = isProne === (id === 'crawl');
    const outcome = (): Outcome => ({
      summary: `${words}, ${mp} MP`,
      changed: [afterMoving(actor, { mp, hexes: 1 })],
    });
    return {
      ...instant(id, label, outcome),
      note: `${mp} MP`,
      refusal: cannotMove(scene) ?? (suitsPosture ? cannotPay(scene, mp) : wrongPosture),
    };
  });
}

/** Everywhere that the actor's token can go now. */
export function routesOf(scene: CyberpunkScene): Map<Hex, HexRoute> {
  const { map, actor } = scene;
  const token = tokenOf(map, actor.id);
  if (!map || !token || cannotMove(scene)) return new Map();
  return reach(map, {
    from: token.hex,
    left: { mp: mpLeft(scene).value, hexes: hexesLeft(scene).value },
    isCrawling: turnOf(actor).posture === 'prone',
    full: fullHexes(scene, map, actor.id),
  });
}

/** What a move may cost and still leave a regular shot. Only the first has one to pay for. */
export function mpToSpare(scene: CyberpunkScene): number {
  return turnOf(scene.actor).phase === 'first' ? mpLeft(scene).value - MP.regularShot : Infinity;
}

export function attackWarning(scene: CyberpunkScene, cost: Cost): string | undefined {
  if (cost.mp <= mpToSpare(scene)) return undefined;
  const left = mpLeft(scene).value - cost.mp;
  if (left < MP.snapShot) return `Leaves ${left} MP: too little to attack.`;
  return `Leaves ${left} MP: too little for a regular shot or melee.`;
}

export function whyNotReached(scene: CyberpunkScene, map: Battlefield, hex: Hex): string {
  const left = `${mpLeft(scene).value} MP and ${counted(hexesLeft(scene).value, 'hex', 'hexes')}`;
  return (
    cannotMove(scene) ??
    noRoom(scene, map, scene.actor.id, hex) ??
    `${hexName(map, hex)} is out of reach with ${left} left.`
  );
}

export function move(scene: CyberpunkScene, map: Battlefield, token: Token): Action {
  const planMove = (hex: Hex | undefined): Plan => {
    if (hex === undefined) return refused(askForHex(map));
    if (hex === token.hex) return refused(`${actorWho(scene, 'is')} already there.`);
    const route = routesOf(scene).get(hex);
    if (!route) return refused(whyNotReached(scene, map, hex));

    const facing = facingTowards(map, route.before?.hex ?? token.hex, hex);
    const cost = `${counted(route.hexes, 'hex', 'hexes')}, ${route.mp} MP`;
    const warning = attackWarning(scene, route);
    return {
      subtitle: cost,
      notes: warning ? [warning] : [],
      resolve: () => ({
        summary: `Moved to ${hexName(map, hex)}: ${cost}`,
        changed: [afterMoving(scene.actor, route)],
        map: withToken(map, scene.actor.id, { hex, facing }),
      }),
    };
  };
  return {
    id: 'move',
    label: 'Move',
    note: `from ${hexName(map, token.hex)}`,
    refusal: cannotMove(scene),
    plan: (form) =>
      planMove(hexNamed(map, form.text({ id: 'to', label: 'To hex', example: 'C7' }))),
  };
}
