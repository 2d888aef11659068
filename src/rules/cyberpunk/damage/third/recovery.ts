// Changing the track by hand, and saves outside a hit.

import { declareLuck, luckLeft, spendLuck } from '../../../common/luck';
import { type Action, instant } from '../../../contracts/action';
import { withWounds } from '../../../contracts/fighter';
import { counted } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { plus } from '../../../core/workings';
import { rollSave } from '../../check';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { saveBases } from '../../sheet/stats';
import { isStunned, stunSave, withBoxes, woundsOf } from './wounds';

const MAX_BOXES = 999;

export function heal(fighter: CyberpunkFighter): Action {
  return {
    id: 'heal',
    label: 'Heal or correct',
    plan(form) {
      const marked = woundsOf(fighter).boxes;
      const field = { id: 'boxes', label: 'Boxes marked afterwards', min: 0, max: MAX_BOXES };
      const boxes = form.number({ ...field, initial: marked });
      return {
        notes: [
          `${counted(marked, 'box', 'boxes')} now. Days of healing are under Downtime, on the sheet.`,
        ],
        resolve: () => withBoxes(fighter, boxes),
      };
    },
  };
}

export function switchStunned(fighter: CyberpunkFighter): Action {
  const wounds = woundsOf(fighter);
  const { stunned } = wounds;
  const action = instant('stunned', stunned ? 'Wake up' : 'Mark stunned', () => ({
    summary: stunned ? 'Conscious again' : 'Stunned',
    changed: [withWounds(fighter, { fnff3: { ...wounds, stunned: !stunned } })],
  }));
  return { ...action, needs: 'life' };
}

/** The table is not kept waiting for a save that all the Luck left could not make. */
export function mayRecover(scene: CyberpunkScene): boolean {
  const { actor } = scene;
  const number = stunSave(saveBases(actor), woundsOf(actor).boxes);
  return isStunned(actor) && number.value + luckLeft(scene, actor) >= 1;
}

export function saveAction(scene: CyberpunkScene, id: string, label: string): Action {
  const { actor } = scene;
  const { boxes } = woundsOf(actor);
  return {
    id,
    label,
    needs: 'life',
    plan(form) {
      const luck = declareLuck(scene, form);
      const number = plus(stunSave(saveBases(actor), boxes), luck);
      return {
        workings: [number],
        odds: () => [
          { label: 'To pass', chance: chanceOf((roll) => rollSave(roll, number).passed) },
        ],
        resolve(roll) {
          const { passed, words } = rollSave(roll, number);
          const saved = withWounds(actor, { fnff3: { ...woundsOf(actor), stunned: !passed } });
          return {
            summary: `Stun save, ${words}: ${passed ? 'conscious' : 'stunned'}`,
            workings: [number],
            changed: [spendLuck(saved, luck.value)],
          };
        },
      };
    },
  };
}
