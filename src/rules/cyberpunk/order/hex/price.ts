import type { Named } from '../../../common/target';
import { counted } from '../../../core/numbers';
import { tokenOf } from '../../../map/tokens';
import { blastRadius } from '../../attack/blast-radius';
import type { CyberpunkScene, Deed, Price } from '../../scene';
import type { Weapon } from '../../sheet/sheet';
import { blastsOf } from '../../sheet/weapons';
import { furtherAction, tallied } from '../further-actions';
import { cannotPay, fullMp, mpLeft, spending, turnOf } from './allowance';
import { attackCost, MP, STAND_IN_MP } from './costs';
import { phaseOf } from './queue';
import { isRunning, knownPosture, lineTo, postureModifier } from './sight';
import type { HexTurn } from './stored';

type Attack = Extract<Deed, { kind: 'attack' }>;

export function price(scene: CyberpunkScene, deed: Deed): Price {
  if (deed.kind === 'attack') return attackPrice(scene, deed);
  if (deed.kind === 'reload') return reloadPrice(scene, deed.weapon);
  const tooFar = deed.kind === 'tend' ? cannotTouch(scene, deed.patient) : undefined;
  return {
    note: `${STAND_IN_MP} MP (stand-in)`,
    refusal: cannotPay(scene, STAND_IN_MP) ?? tooFar,
    modifiers: [],
    pay: (actor) => spending(actor, STAND_IN_MP, { aim: undefined, firing: undefined }),
  };
}

export function cannotAttack(scene: CyberpunkScene, mp: number): string | undefined {
  const isOver = turnOf(scene.actor).phase === 'second';
  return isOver ? 'The attack phase is over: this is the second move.' : cannotPay(scene, mp);
}

/** A lone player's phone follows them into the attack phase; an encounter waits for everyone. */
export function intoAttackPhase(scene: CyberpunkScene): Partial<HexTurn> {
  return scene.clock ? {} : { phase: 'attack' };
}

function attackPrice(scene: CyberpunkScene, deed: Attack): Price {
  const { weapon, mode, rounds, target } = deed;
  const turn = turnOf(scene.actor);
  const { actions, firing } = tallied({ actions: turn.attacks, firing: turn.firing }, deed);
  const { mp, isStandIn } = attackCost(weapon, mode, rounds, deed.modifiers.includes('snap'));
  const modifiers = [furtherAction(scene.table, actions)];
  const posture = knownPosture(scene, target);
  if (posture && weapon.kind !== 'melee') modifiers.push(postureModifier(posture));

  const warnings = [`Costs ${mp} of ${mpLeft(scene).value} MP${isStandIn ? ' (stand-in)' : ''}.`];
  const coverSp = lineTo(scene, target)?.coverSp;
  if (coverSp) warnings.push(`The map has ${target?.name} behind cover, SP ${coverSp}.`);
  if (isRunning(scene) && deed.modifiers.includes('running')) {
    warnings.push('Moving over half one’s MA counts as running (stand-in).');
  }
  if (scene.clock && phaseOf(scene) === 'first') {
    warnings.push('This is out of turn: attacks come after everyone’s first move.');
  }
  if (target && blastsOf(weapon).length > 0 && !blastRadius(scene, weapon)) {
    warnings.push('This hits one target. Use Blast to hit all within its radius.');
  }
  const after = { ...intoAttackPhase(scene), attacks: actions, firing, aim: undefined };
  return {
    note: `${mp} MP`,
    refusal: cannotAttack(scene, mp) ?? cannotReach(scene, deed),
    warning: warnings.join(' '),
    modifiers,
    pay: (actor) => spending(actor, mp, after),
  };
}

function offTheMap(scene: CyberpunkScene, other: Named | undefined): string | undefined {
  const { map, clock, actor } = scene;
  const missing = map && clock && [actor, other].find((one) => one && !tokenOf(map, one.id));
  const remedy = scene.strangers
    ? 'Ask the referee to place the token.'
    : 'Place their token first, under Edit.';
  return missing && `${missing.name} is not on the map. ${remedy}`;
}

function cannotTouch(scene: CyberpunkScene, patient: Named | undefined): string | undefined {
  const line = lineTo(scene, patient);
  if (!line) return offTheMap(scene, patient);
  if (line.hexes <= 1) return undefined;
  return `Stabilising needs the same or the next hex, and ${patient?.name} is ${line.hexes} hexes away.`;
}

function cannotReach(scene: CyberpunkScene, deed: Attack): string | undefined {
  const line = lineTo(scene, deed.target);
  if (!line) return offTheMap(scene, deed.target);
  const name = deed.target?.name;
  if (deed.weapon.kind === 'melee') {
    const away = counted(line.hexes, 'hex', 'hexes');
    return line.hexes > 0 ? `Melee needs a shared hex, and ${name} is ${away} away.` : undefined;
  }
  const isUnseen = line.isBlocked && !deed.modifiers.includes('ricochet');
  return isUnseen ? `No line of sight to ${name}.` : undefined;
}

/** A reload may be paid over two turns, or more by someone too slow to finish it in two. */
function reloadPrice(scene: CyberpunkScene, weapon: Weapon): Price {
  const begun = turnOf(scene.actor).reload;
  const paid = begun?.weapon === weapon.id ? begun.paid : 0;
  const owed = MP.reload - paid;
  const left = mpLeft(scene).value;
  const mayRunOn = paid === 0 || 2 * fullMp(scene) < MP.reload;
  const unfinished = mayRunOn && left > 0 && left < owed;
  const mp = unfinished ? left : owed;
  const reload = unfinished ? { weapon: weapon.id, paid: paid + mp, thisTurn: true } : undefined;
  return {
    note: unfinished ? `${mp} of ${owed} MP` : `${mp} MP`,
    refusal: cannotPay(scene, mp),
    modifiers: [],
    unfinished,
    pay: (actor) => spending(actor, mp, { reload, aim: undefined, firing: undefined }),
  };
}
