import { rollInitiative, type Settle } from '../../common/initiative';
import { declareLuck, spendLuck } from '../../common/luck';
import type { Action, Plan } from '../../contracts/action';
import { d10 } from '../../core/dice';
import { sum, type Term, term } from '../../core/workings';
import type { CyberpunkScene } from '../scene';

/** Initiative by the table's damage rules, under any turn order. */
export function initiativeAction(
  scene: CyberpunkScene,
  settle: Settle,
  extra: Term[] = [],
): Action {
  const [first = term('Nothing', 0), ...rest] = scene.damage.initiativeTerms(scene.actor);
  const rolling = (luck: Term): Action => {
    const bonus = sum('Add to the d10', first, ...rest, ...extra, luck);
    return rollInitiative(d10('Initiative'), 'd10', bonus, (total) => {
      const settled = settle(total);
      return { ...settled, fighter: spendLuck(settled.fighter, luck.value) };
    });
  };
  return {
    ...rolling(term('Luck', 0)),
    plan: (form) => withUpkeepOwed(scene, rolling(declareLuck(scene, form)).plan(form)),
  };
}

/** A lone player's turn starts with this roll, and nobody else reminds them of a death save. */
function withUpkeepOwed(scene: CyberpunkScene, plan: Plan): Plan {
  const upkeep = scene.clock ? undefined : scene.damage.upkeep(scene);
  if (!upkeep) return plan;
  const details = [`Owed this turn: ${upkeep.label}`];
  return { ...plan, resolve: (roll) => ({ ...plan.resolve(roll), details }) };
}
