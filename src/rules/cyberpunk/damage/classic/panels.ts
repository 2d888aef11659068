import { isAble } from '../../../common/able';
import type { Panel } from '../../../contracts/scene';
import { numeral } from '../../../core/numbers';
import { type Figure, figure } from '../../../core/shapes';
import type { Working } from '../../../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from '../../scene';
import { LOCATION_NAMES, layersAt } from '../../sheet/armour';
import { LOCATIONS } from '../../sheet/sheet';
import { skillRoll } from '../../skill-roll';
import { armourActions } from '../by-hand';
import { layeredSp, layerNotes } from './layers';
import { bestDefence } from './melee';
import { recoveryActions } from './recovery';
import { rollDamage } from './roll-damage';
import { stabilise } from './stabilise';
import { SHAKEN_STATS, statNow } from './stats';
import { evasion } from './suppress';
import { CRITICAL, stateAt, stateName, woundsOf } from './wounds';

export function panels(scene: CyberpunkScene): Panel[] {
  const { actor } = scene;
  return [
    armour(actor),
    ...woundEffects(actor),
    {
      title: 'Rolls',
      figures: isAble(scene, actor) ? [bestDefence(actor), evasion(actor)].map(beforeDie) : [],
      actions: [
        skillRoll(scene),
        rollDamage(scene),
        scene.damage.stunSave(scene),
        stabilise(scene),
      ],
    },
    { title: 'Recovery', actions: recoveryActions(actor) },
  ];
}

/** Short of Critical only REF suffers, and that is always on show. */
function woundEffects(fighter: CyberpunkFighter): Panel[] {
  const { damage } = woundsOf(fighter);
  if (stateAt(damage) < CRITICAL) return [];
  const figures = SHAKEN_STATS.map((name) => ({
    ...figure(statNow(fighter, name), `${name} now`),
    warning: true,
  }));
  return [{ title: 'Wound effects', note: stateName(damage), figures }];
}

function armour(fighter: CyberpunkFighter): Panel {
  return {
    title: 'Armour',
    note: 'SP by location',
    isArmour: true,
    figures: LOCATIONS.map((at) => figure(layeredSp(layersAt(fighter, at)), LOCATION_NAMES[at])),
    lines: layerNotes(fighter.sheet),
    actions: armourActions(fighter),
  };
}

function beforeDie(bonus: Working): Figure {
  return { ...figure(bonus), text: `${numeral(bonus.value)} + d10` };
}
