import { roundsIn } from './common/magazine';
import { type Action, refused } from './contracts/action';
import type { Panel, WeaponInHand } from './contracts/scene';
import { defencePanel } from './cyberpunk/damage/third/defence';
import { overview } from './cyberpunk/damage/third/overview';
import { isStunned } from './cyberpunk/damage/third/wounds';
import { segments } from './cyberpunk/order/segments/segments';
import type { CyberpunkScene } from './cyberpunk/scene';
import { pinnedRolls } from './cyberpunk/skill-bonus';
import type { LoadedRules } from './registry';

/** Enough for a button. The screen that it opens loads the whole rules. */
function buttonOnly(id: string, label: string): Action {
  return { id, label, plan: () => refused('The rules are still loading.') };
}

/** As much of the cards as is in view before All actions is opened. */
function panels(scene: CyberpunkScene): Panel[] {
  const skill = { ...buttonOnly('skill', 'Skill roll'), shortcuts: () => pinnedRolls(scene) };
  return [defencePanel(scene), { title: 'Actions', actions: [skill] }];
}

/** Their numbers take most of the rules, and follow in a moment. */
function weapons({ actor }: CyberpunkScene): WeaponInHand[] {
  return actor.sheet.weapons.map((weapon) => {
    const { id, name } = weapon;
    return { id, name, summary: '', power: '', total: '', rounds: roundsIn(actor, weapon) };
  });
}

/** Play can be drawn under the default rules from the first download alone. */
export const FIRST_PAINT_RULES: LoadedRules = {
  damage: {
    fnff3: {
      ...overview,
      attack: () => buttonOnly('attack', 'Attack'),
      takeHit: () => buttonOnly('hit', 'Take a hit'),
      upkeep: ({ actor }) =>
        isStunned(actor) ? buttonOnly('upkeep', 'Save to recover') : undefined,
      weapons,
      panels,
    },
  },
  order: { segments },
};
