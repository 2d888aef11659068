// What is the same under all three damage systems.

import type { Action } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import { numeral } from '../../core/numbers';
import { type Figure, figure } from '../../core/shapes';
import { sum, type Term, term } from '../../core/workings';
import { attack } from '../attack/attack';
import { takeHit } from '../attack/take-hit';
import { channellingPanels } from '../channelling/panel';
import { luck } from '../channelling/power';
import { diceName } from '../check';
import { DICE, HIT_LOCATIONS, POWER_POOL } from '../options';
import type { FuzionRules, FuzionScene, Method } from '../scene';
import { weaponsInHand } from '../sheet/weapons';
import { skillRoll } from '../skill-roll';
import { tended, tendFriend } from './care';

export const COMMON: Pick<FuzionRules, 'attack' | 'takeHit' | 'tended' | 'weapons' | 'luck'> = {
  attack,
  takeHit,
  tended,
  weapons: weaponsInHand,
  luck: (fighter) => luck(fighter.sheet).value,
};

export function withCommonOptions(...own: FuzionRules['options']): FuzionRules['options'] {
  return [DICE, HIT_LOCATIONS, ...own, POWER_POOL];
}

export function penaltyFigure(penalties: Term[]): Figure {
  const [first = term('None', 0), ...rest] = penalties.filter(({ value }) => value !== 0);
  const total = sum('Wound penalty', first, ...rest);
  return { ...figure(total), warning: total.value < 0 };
}

/** The Play screen's cards, with a damage system's own after the defences. */
export function withCommonPanels(scene: FuzionScene, own: Panel[], rolls: Action[] = []): Panel[] {
  return [
    ...defencePanels(scene),
    ...own,
    ...channellingPanels(scene),
    { title: 'Rolls', actions: [skillRoll(scene), ...tendFriend(scene), ...rolls] },
  ];
}

function defencePanels(scene: FuzionScene): Panel[] {
  const firearm = scene.damage.method('firearm', scene.table);
  const other = scene.damage.method('lethal', scene.table);
  const title = 'To be hit';
  if (firearm.defenceId === other.defenceId) {
    return [headed({ title, figures: defenceFigures(scene, other) })];
  }
  const named = (shown: Figure): Figure => ({
    ...shown,
    label: `${shown.label} ${firearm.defenceName}`,
  });
  return [
    headed({ title: 'To be shot', figures: defenceFigures(scene, firearm, false).map(named) }),
    { title, note: 'by anything but a firearm', figures: defenceFigures(scene, other) },
  ];
}

/** The first stance is the usual one. */
function headed(panel: Panel): Panel {
  const [usual] = panel.figures ?? [];
  return { ...panel, headline: usual && { ...usual, label: panel.title } };
}

function defenceFigures(scene: FuzionScene, method: Method, parries = true): Figure[] {
  const stances = scene.order.stances(scene, parries);
  return stances.map((stance) => {
    const { fixed, rolls } = method.defence(stance, scene.actor);
    const dice = rolls ? ` + ${diceName(scene.table)}` : '';
    return { ...figure(fixed, stance.label), text: `${numeral(fixed.value)}${dice}` };
  });
}
