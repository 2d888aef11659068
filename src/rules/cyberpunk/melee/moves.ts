// What each move does to one who fails to resist it.

import { isAble } from '../../common/able';
import { withEffect, withoutEffects, withTimedEffect } from '../../common/effects';
import type { Outcome } from '../../contracts/action';
import type { Effect } from '../../contracts/effect';
import { type Roll, rollsOf } from '../../core/dice';
import { Form } from '../../core/form';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import type { Weapon } from '../sheet/sheet';
import { dropped } from '../sheet/trouble';
import { PLAIN_WEAPON } from '../sheet/weapons';
import { CHOKING, GRIPS, type Grip, isGrip, OFF_BALANCE, PRONE, SWEEPING } from './states';

/** The scene's actor is the one it is done to. */
export interface Landed {
  scene: CyberpunkScene;
  total: number;
  /** Undefined for an attacker who is hidden, or was only spoken of. */
  by: string | undefined;
  /** Of a throw, with its bonuses. */
  dice: string;
  inHand: Weapon | undefined;
  roll: Roll;
}

export interface Move {
  id: 'grapple' | 'sweep' | 'disarm' | 'throw' | 'hold' | 'choke';
  label: string;
  note: string;
  /** One of these has to be on the target. */
  needs?: Grip[];
  land(landed: Landed): Outcome;
  /** The scene's actor once they have tried it, whether or not it worked. */
  leaves?(scene: CyberpunkScene): CyberpunkFighter;
}

export const MOVE_DAMAGE = '1d6';

const WINDED: Effect = { id: 'thrown', name: 'Thrown', bonuses: [{ to: 'stunSave', amount: -2 }] };

// biome-ignore format: one row for each move
export const MOVES: Move[] = [
  { id: 'grapple', label: 'Grapple', note: 'opens the last three', land: gripping('grappled') },
  { id: 'sweep', label: 'Sweep', note: 'knocks down', land: sweep, leaves: sweeping },
  { id: 'disarm', label: 'Disarm', note: 'weapon dropped', land: disarm },
  { id: 'throw', label: 'Throw', note: '1d6, knocks down', needs: ['grappled'], land: hurl },
  { id: 'hold', label: 'Hold', note: 'cannot move', needs: ['grappled'], land: gripping('held') },
  { id: 'choke', label: 'Choke', note: '1d6 a turn', needs: ['grappled', 'held'], land: choke, leaves: choking },
];

function gripped({ scene, total, by }: Landed, id: Grip): CyberpunkFighter {
  const grip = { id, name: GRIPS[id], bonuses: [], isShown: true, by, toBeat: total };
  return withEffect(scene.actor, grip);
}

function gripping(id: Grip): Move['land'] {
  return (landed) => ({ summary: GRIPS[id], changed: [gripped(landed, id)] });
}

function floored({ order }: CyberpunkScene, fighter: CyberpunkFighter): CyberpunkFighter {
  return order.floored?.(fighter) ?? withEffect(fighter, PRONE);
}

function sweep({ scene }: Landed): Outcome {
  const changed = [withEffect(floored(scene, scene.actor), OFF_BALANCE)];
  return { summary: 'Swept: prone, and −2 on the next attack', changed };
}

function sweeping({ actor }: CyberpunkScene): CyberpunkFighter {
  return withEffect(actor, SWEEPING);
}

function disarm({ scene, inHand }: Landed): Outcome {
  if (!inHand) return { summary: 'No weapon to drop', changed: [] };
  return { summary: `Disarmed: ${inHand.name} dropped`, changed: [dropped(scene.actor, inHand)] };
}

function hurt(scene: CyberpunkScene, damage: string, roll: Roll, at?: 'torso'): Outcome {
  const weapon: Weapon = { ...PLAIN_WEAPON, id: 'move', kind: 'melee', damage };
  return scene.damage.blastHit(scene, { weapon, coverSp: 0, attacker: scene.actor, at }, roll);
}

function after({ actor }: CyberpunkScene, { changed }: Outcome): CyberpunkFighter {
  return (changed.at(-1) as CyberpunkFighter | undefined) ?? actor;
}

/** The stun save is owed even where the armour holds. */
function hurl({ scene: before, dice, roll }: Landed): Outcome {
  const fallen = floored(before, withoutEffects(before.actor, isGrip));
  const scene = { ...before, actor: withEffect(fallen, WINDED) };
  const hit = hurt(scene, dice, roll);
  const struck = { ...scene, actor: after(scene, hit) };
  const owesSave = hit.seen?.[0]?.result !== 'wound' && isAble(struck, struck.actor);
  const plan = owesSave ? scene.damage.stunSave(struck).plan(new Form()) : undefined;
  const save = plan?.resolve(rollsOf(struck.actor, roll));
  const last = save ? after(struck, save) : struck.actor;
  return {
    ...hit,
    summary: ['Thrown', hit.summary, ...(save ? [save.summary] : [])].join('. '),
    workings: [...(hit.workings ?? []), ...(save?.workings ?? [])],
    changed: [withoutEffects(last, ({ id }) => id === WINDED.id)],
  };
}

/** No armour covers the throat. */
function choke(landed: Landed): Outcome {
  const { sheet } = landed.scene.actor;
  const bare = { ...gripped(landed, 'choked'), sheet: { ...sheet, armour: [] } };
  const scene = { ...landed.scene, actor: bare };
  const hit = hurt(scene, MOVE_DAMAGE, landed.roll, 'torso');
  return { ...hit, summary: `Choked. ${hit.summary}`, changed: [{ ...after(scene, hit), sheet }] };
}

function choking(scene: CyberpunkScene): CyberpunkFighter {
  return withTimedEffect(scene, scene.actor, CHOKING, { turns: 1 });
}
