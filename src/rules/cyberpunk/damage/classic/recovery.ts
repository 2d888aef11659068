// Changing the track by hand, and saves outside a hit.

import { declareLuck, luckLeft, spendLuck } from '../../../common/luck';
import { type Action, instant, type Outcome } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import type { Roll } from '../../../core/dice';
import { chanceOf } from '../../../core/odds';
import { plus, term } from '../../../core/workings';
import { rollSave } from '../../check';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { LOCATION_NAMES } from '../../sheet/armour';
import { LIMBS } from '../../sheet/sheet';
import { saveBases } from '../../sheet/stats';
import { marking } from '../boxes';
import { limbActions } from '../by-hand';
import { type Burn, burnOf } from './burn';
import { rollSaves, type SaveKind, saveNumber, saveWorkings } from './saves';
import type { ClassicWounds } from './stored';
import { offerLuck } from './suffer';
import { BOXES, isDead, isDying, isMortal, statusOf, UNHURT, woundsOf } from './wounds';

const MAX_TOTAL = 999;

export function markByHand(fighter: CyberpunkFighter): Action {
  const wounds = woundsOf(fighter);
  return marking(wounds.damage, BOXES, (damage) => setTo(fighter, withDamage(wounds, damage)));
}

export function recoveryActions(fighter: CyberpunkFighter): Action[] {
  const wounds = woundsOf(fighter);
  const { stunned, stabilised, killed } = wounds;
  const change = (id: string, label: string, to: Partial<ClassicWounds>): Action =>
    instant(id, label, () => setTo(fighter, { ...wounds, ...to }));
  const actions = [heal(fighter), ...limbActions(fighter)];
  if (killed) actions.push(change('revive', 'Alive after all', { killed: false }));
  if (!isDead(wounds)) {
    actions.push(change('stunned', stunned ? 'Wake up' : 'Mark stunned', { stunned: !stunned }));
  }
  if (isMortal(wounds)) {
    const label = stabilised ? 'Mark dying' : 'Mark stabilised';
    actions.push(change('stabilised', label, { stabilised: !stabilised }));
  }
  return actions;
}

export function heal(fighter: CyberpunkFighter): Action {
  const wounds = woundsOf(fighter);
  const choices = LIMBS.map((id) => ({ id, label: `${LOCATION_NAMES[id]} lost`, common: true }));
  return {
    id: 'heal',
    label: 'Heal or correct',
    plan(form) {
      const field = { id: 'damage', label: 'Damage afterwards', min: 0, max: MAX_TOTAL };
      const damage = form.number({ ...field, initial: wounds.damage });
      const limbs = form.toggles({ id: 'lost', label: 'Lost', choices, initial: wounds.lost });
      const lost = limbs.map(({ id }) => id);
      return { resolve: () => setTo(fighter, { ...withDamage(wounds, damage), lost }) };
    },
  };
}

/** What is owed each turn: a burn, a death save while dying, and a stun save to come round. */
export function upkeep(scene: CyberpunkScene): Action | undefined {
  const wounds = woundsOf(scene.actor);
  const burn = isDead(wounds) ? undefined : burnOf(scene.actor);
  if (burn) return burnAction(scene, burn);
  if (isDying(wounds) && wounds.stunned) {
    return saveAction(scene, 'upkeep', 'Death and stun saves', ['death', 'stun']);
  }
  if (isDying(wounds)) return saveAction(scene, 'upkeep', 'Death save', ['death']);
  if (!wounds.stunned || isDead(wounds)) return undefined;
  return saveAction(scene, 'upkeep', 'Save to recover', ['stun']);
}

/** The burn comes first. One stun save then does for its wound, or for coming round. */
function burnAction(scene: CyberpunkScene, burn: Burn): Action {
  const before = woundsOf(scene.actor);
  const kinds: SaveKind[] = isDying(before) ? ['death', 'stun'] : ['stun'];
  const resolve = (roll: Roll): Outcome => {
    const dealt = burn.damage(roll);
    const saver = {
      bases: saveBases(scene.actor),
      wounds: withDamage(before, before.damage + dealt.value),
    };
    const luck = offerLuck(roll, luckLeft(scene, scene.actor), () => ({ working: dealt }));
    const saves = rollSaves(roll, kinds, saver, luck);
    return {
      summary: `Burn: ${dealt.value} damage. ${statusOf(saves.wounds).label}`,
      details: saves.rolled.map(({ words }) => words),
      workings: [dealt, ...saveWorkings(saves)],
      changed: [spendLuck(withWounds(burn.after, { classic: saves.wounds }), saves.luckSpent)],
    };
  };
  return { id: 'upkeep', label: burn.label, needs: 'life', plan: () => ({ resolve }) };
}

/** Luck goes on the first of the saves. */
export function saveAction(
  scene: CyberpunkScene,
  id: string,
  label: string,
  kinds: SaveKind[],
): Action {
  const { actor } = scene;
  const saver = { bases: saveBases(actor), wounds: woundsOf(actor) };
  return {
    id,
    label,
    needs: 'life',
    plan(form) {
      const luck = declareLuck(scene, form).value;
      const numbers = kinds.map((kind, index) =>
        plus(saveNumber(kind, saver.bases, saver.wounds.damage), term('Luck', index ? 0 : luck)),
      );
      const resolve = (roll: Roll): Outcome => {
        const saves = rollSaves(roll, kinds, saver, (_, spent) => luck - spent);
        const isAllWell = saves.rolled.every(({ passed }) => passed);
        return {
          summary: `${label}${isAllWell ? ' passed' : ''}: ${statusOf(saves.wounds).label}`,
          details: saves.rolled.map(({ words }) => words),
          workings: saveWorkings(saves),
          changed: [spendLuck(withWounds(actor, { classic: saves.wounds }), saves.luckSpent)],
        };
      };
      const odds = numbers.map((number) => ({
        label: `To pass the ${number.label.toLowerCase()}`,
        chance: chanceOf((roll) => rollSave(roll, number).passed),
      }));
      return { workings: numbers, odds: () => odds, resolve };
    },
  };
}

/** More damage undoes a stabilising and a treatment, and none at all clears all but a lost limb. */
export function withDamage(wounds: ClassicWounds, damage: number): ClassicWounds {
  if (damage === 0) return { ...UNHURT, lost: wounds.lost };
  if (damage <= wounds.damage) return { ...wounds, damage };
  return { ...wounds, damage, stabilised: false, care: undefined };
}

function setTo(fighter: CyberpunkFighter, classic: ClassicWounds): Outcome {
  return {
    summary: `${classic.damage} damage: ${statusOf(classic).label}`,
    changed: [withWounds(fighter, { classic })],
  };
}
