// The attack rows of the text's table. Each opens the ordinary attack, set up as that kind.

import { type Action, instant, refused } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Values } from '../../../core/form';
import { pinned } from '../../melee/states';
import type { CyberpunkScene } from '../../scene';
import type { Weapon } from '../../sheet/sheet';
import { faultOf } from '../../sheet/trouble';
import { isAutomatic, isUnarmed, weaponsOf } from '../../sheet/weapons';
import { mpLeft, spending, turnOf } from './allowance';
import { MP, STAND_IN_MP } from './costs';
import { cannotAttack, intoAttackPhase } from './price';
import { sight } from './sight';

interface AttackKind {
  id: string;
  label: string;
  mp: number;
  note?: string;
  needs: string;
  suits(weapon: Weapon): boolean;
  settings?(scene: CyberpunkScene): Values;
}

const MAX_AIM = 3;

const KINDS: AttackKind[] = [
  {
    id: 'snap',
    label: 'Snap shot',
    mp: MP.snapShot,
    needs: 'a gun',
    suits: (weapon) => weapon.kind === 'gun',
    settings: (scene) => ({ modifiers: [...(sight(scene, undefined).modifiers ?? []), 'snap'] }),
  },
  {
    id: 'shot',
    label: 'Regular shot',
    mp: MP.regularShot,
    needs: 'a gun',
    suits: (weapon) => weapon.kind === 'gun',
  },
  {
    id: 'auto',
    label: 'Full auto',
    mp: MP.tenRounds,
    note: `${MP.tenRounds} MP per 10`,
    needs: 'an automatic weapon',
    suits: isAutomatic,
    settings: (scene) => ({
      mode: 'auto',
      rounds: 10 * Math.floor(mpLeft(scene).value / MP.tenRounds),
    }),
  },
  {
    id: 'melee',
    label: 'Melee',
    mp: MP.melee,
    needs: 'a melee weapon',
    suits: (weapon) => weapon.kind === 'melee' && !isUnarmed(weapon),
  },
  { id: 'hand', label: 'Hand to hand', mp: MP.handToHand, needs: 'hands', suits: isUnarmed },
];

export const ATTACK_IDS = KINDS.map(({ id }) => id);

export function attacks(scene: CyberpunkScene): Action[] {
  const weapons = weaponsOf(scene.actor);
  const usable = weapons.filter((weapon) => !faultOf(scene, weapon));
  return KINDS.map((kind) => {
    const weapon = usable.find(kind.suits) ?? weapons.find(kind.suits);
    return {
      id: kind.id,
      label: kind.label,
      note: kind.note ?? `${kind.mp} MP`,
      refusal: weapon ? cannotAttack(scene, kind.mp) : `Needs ${kind.needs} on the sheet.`,
      plan(form) {
        form.suggest({ weapon: weapon?.id ?? null, ...kind.settings?.(scene) });
        return scene.damage.attack(scene).plan(form);
      },
    };
  });
}

export function aim(scene: CyberpunkScene): Action {
  const { actor } = scene;
  const { aim: before, moved } = turnOf(actor);
  const turns = Math.min(MAX_AIM, (before?.turns ?? 0) + 1);
  const change = { ...intoAttackPhase(scene), aim: { turns, thisTurn: true }, firing: undefined };
  const action = instant('aim', 'Aim', () => ({
    summary: `Aimed: +${turns} until moving or attacking, ${STAND_IN_MP} MP (stand-in)`,
    changed: [withPlace(spending(actor, STAND_IN_MP, change), { defending: false })],
  }));
  const tooSoon = before?.thisTurn
    ? 'Aiming gives +1 a turn, and this turn’s is taken.'
    : undefined;
  const unsteady = moved.first > 0 ? 'Aiming needs a turn without moving.' : undefined;
  return {
    ...action,
    note: `${STAND_IN_MP} MP`,
    refusal: pinned(actor) ?? tooSoon ?? cannotAttack(scene, STAND_IN_MP) ?? unsteady,
  };
}

/** Each weapon has its own button too; this one keeps the table's row on the card. */
export function reload(scene: CyberpunkScene): Action {
  const faults = new Map(scene.actor.sheet.weapons.map((own) => [own.id, faultOf(scene, own)]));
  // The button of a weapon that is out of use clears it or picks it up, which is no reload.
  const choices = scene.damage
    .weapons(scene)
    .flatMap(({ id, name, reload: action }) =>
      action && !faults.get(id) ? [{ id, label: name, action }] : [],
    );
  const [first] = choices;
  const heading = { id: 'reload', label: 'Reload', note: `${MP.reload} MP` };
  if (!first) {
    const refusal = [...faults.values()].find(Boolean)?.refusal ?? 'Every weapon is full.';
    return { ...heading, refusal, plan: () => refused(refusal) };
  }
  if (choices.length === 1) return { ...first.action, id: heading.id };
  return {
    ...heading,
    refusal: choices.every(({ action }) => action.refusal) ? first.action.refusal : undefined,
    plan(form) {
      const initial = turnOf(scene.actor).reload?.weapon;
      const { action } = form.choose({ id: 'weapon', label: 'Weapon', choices, initial });
      return { ...action.plan(form), subtitle: action.note ?? '', refusal: action.refusal };
    },
  };
}
