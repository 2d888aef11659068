// What the people at a simulated table do next, going by what their own phones show.
import { shotsAt } from '../../../../src/game/commands/perform';
import { stepToRedo, stepToUndo } from '../../../../src/game/log';
import { situationOf } from '../../../../src/game/scenes';
import { deedsAt, incomingAt, isPending, ownSeat } from '../../../../src/game/sharing/board';
import { hostOf } from '../../../../src/game/sharing/hosting';
import { openShots } from '../../../../src/game/sharing/incoming';
import { waitingDeeds } from '../../../../src/game/sharing/waiting';
import { stillToRoll } from '../../../../src/game/turns';
import { findAction } from '../../../../src/rules/common/dashboard';
import { routesOf } from '../../../../src/rules/cyberpunk/order/hex/movement';
import { hexName } from '../../../../src/rules/map/grid';
import { actionsOf, anyValues } from '../../../support/anyAction';
import { oneMoreWound, rollOut } from '../../links/fights';

export const pick = (items, die) => items[die(items.length || 1) - 1];

function act(member, scene, actionId, values, die, incomingId = undefined) {
  const rolled = findAction(scene, actionId) && rollOut(scene, actionId, values, die);
  return rolled && member.tap({ ...rolled.attempt, incomingId });
}

function takeShot(member, id, die) {
  const situation = situationOf(member.snapshot, id);
  const [first] = shotsAt(member.snapshot, situation);
  const { actionId = 'hit', values } = first?.shot ?? {};
  return first && act(member, situation.scene, actionId, values, die, first.id);
}

function markABox(member, scene, die) {
  return act(member, scene, ...oneMoreWound(scene), die);
}

/** An attack on friend or foe, or any other action, or else the end of their go. */
function takeGo(member, scene, die) {
  const { actor, map } = scene;
  const others = [...scene.fighters, ...(scene.strangers ?? [])].filter(
    ({ id }) => id !== actor.id,
  );
  const [target, second] = [pick(others, die)?.id, pick(others, die)?.id];
  const weapon = pick(actor.sheet.weapons, die)?.id;
  const several = { mode: 'auto', rounds: 6, several: ['on'], also: [second] };
  const at = (hex) => (hex === undefined ? '' : hexName(map, hex));
  const anything = () => {
    const isDeed = ({ id, needs }) => id !== 'initiative' && needs === 'consciousness';
    const action = pick(
      actionsOf(scene).filter((one) => isDeed(one) && !one.refusal),
      die,
    );
    return action ? [action.id, anyValues(action, die)] : ['next', {}];
  };
  const choices = [
    () => ['attack', { target, weapon, metres: 3 }],
    () => ['attack', { target, weapon, metres: 3, luck: 1 }],
    () => ['attack', { target, weapon, metres: 3, ...several }],
    () => ['next', {}],
    anything,
    anything,
  ];
  const onMap = [
    () => ['move', { to: at(pick([...routesOf(scene).keys()], die)) }],
    () => ['blast', { hex: at(map.tokens[target]?.hex), damage: '3d6' }],
  ];
  const [actionId, values] = pick(map ? [...choices, ...onMap] : choices, die)();
  return act(member, scene, actionId, values, die) || act(member, scene, 'next', {}, die);
}

/** What a player must answer before anything else. Returns whether there was anything. */
export function playerSettles(player, die) {
  const { snapshot, joined, id } = player;
  if (joined.rival) return player.tap({ type: 'takeOverSeat', id: joined.id, keep: 'theirs' });
  const doubted = incomingAt(snapshot, joined).find(({ change }) => change);
  if (!doubted) return takeShot(player, id, die);
  return player.tap({
    type: 'matchIncoming',
    id: joined.id,
    incomingId: doubted.id,
    isSame: false,
  });
}

export function playerMoves(player, die) {
  if (playerSettles(player, die)) return;
  const { snapshot, joined, id } = player;
  const { board } = joined;
  const { scene } = situationOf(snapshot, id);
  const isWaiting = deedsAt(snapshot, joined).some(
    (deed) => isPending(deed) && deed.doing?.turnId === board.turnId,
  );
  const { owes } = ownSeat(board, scene.actor);
  const whim = die(40);
  if (whim === 1) markABox(player, scene, die);
  else if (owes && !isWaiting) act(player, scene, owes, {}, die);
  else if (whim === 2 || (board.now.includes(id) && (!isWaiting || whim < 6))) {
    takeGo(player, scene, die);
  }
}

export function refereeSettles(referee, die) {
  const { snapshot } = referee;
  if (hostOf(snapshot).rival) return referee.tap({ type: 'takeOverTable' });
  const [waiting] = waitingDeeds(snapshot);
  const word = pick(['count', 'count', 'refuse', waiting?.why ? 'counted' : 'count'], die);
  return waiting && referee.tap({ type: 'decide', id: waiting.id, word });
}

export function refereeMoves(referee, id, die) {
  const { snapshot } = referee;
  if ((hostOf(snapshot).rival || die(8) === 1) && refereeSettles(referee, die)) return;
  const { encounter, fight } = referee.phone.refereed(id);
  const { turn } = encounter.clock;
  const guest = pick(
    fight.fighters.filter(({ kind }) => kind === 'guest'),
    die,
  );
  const [shot] = openShots(snapshot, guest.id);
  const queue = fight.order.queue(fight);
  const toRoll = stillToRoll(encounter, fight, queue);
  const actor = fight.fighters.find((one) => one.id === pick(queue.now, die));
  const whim = die(30);

  if (shot && whim <= 10) takeShot(referee, guest.id, die);
  else if (shot && whim <= 12) referee.tap({ type: 'withdraw', id: shot.id });
  else if (whim === 13) markABox(referee, { ...fight, actor: guest }, die);
  else if (toRoll.length > 0) {
    referee.tap({ type: 'rollFor', id, turn, who: whim > 26 ? 'everyone' : 'NPCs' });
  } else if (!actor || whim === 14) referee.tap({ type: 'newTurn', id, turn });
  else if (actor.kind === 'npc' || whim > 26) takeGo(referee, { ...fight, actor }, die);
}

/** Undoes the last step of the fight, and sometimes redoes one. None before `since` is touched. */
export function reverse(member, owner, die) {
  const { steps } = member.snapshot;
  const step = (die(2) === 1 && stepToRedo(steps, owner)) || stepToUndo(steps, owner);
  return step?.seq > member.since && member.tap(member.phone.store.reversing(step));
}
