import { atTarget } from '../../../common/target';
import { type Action, type Plan, refused } from '../../../contracts/action';
import type { Form } from '../../../core/form';
import { plus } from '../../../core/workings';
import { type AimRules, takeAim } from '../../attack/aim';
import { planScatter } from '../../attack/scatter';
import { dieNeeded } from '../../check';
import type { CyberpunkScene } from '../../scene';
import { shownDefence } from './defence';
import { oddsOf } from './odds';
import { BAND_NAMES, rangeModifier, shotPf, weaponPf } from './penetration';
import { resolveAttack } from './resolve-attack';
import { sizeUp } from './size-up';
import { FULL_AUTO_NOTE } from './strike';

const AIM_RULES: AimRules = { bandNames: BAND_NAMES, automaticModes: ['auto'] };
const MELEE_NOTE = 'Melee is our stand-in: no range, and the melee bonus counts towards PF.';

export function attack(scene: CyberpunkScene): Action {
  return { id: 'attack', label: 'Attack', plan: (form) => planAttack(scene, form) };
}

function planAttack(scene: CyberpunkScene, form: Form): Plan {
  const { table } = scene;
  const aim = takeAim(scene, form, AIM_RULES);
  if (aim.radius) return planScatter(scene, form, aim, aim.radius);
  const reading = weaponPf(aim.weapon, table, scene.actor);
  if (!reading.ok) return refused(`${reading.reason} Correct it on the sheet, or give it a PF.`);

  const bonus = plus(aim.bonus, rangeModifier(aim.band));
  const volley = {
    pf: shotPf(reading.pf, aim.band, aim.mode === 'burst'),
    autoRounds: aim.mode === 'auto' ? aim.rounds : undefined,
  };
  const { defence, victim } = sizeUp(aim, form, table);
  const notes = [aim.price.warning];
  if (aim.mode === 'auto') notes.push(FULL_AUTO_NOTE);
  if (aim.weapon.kind === 'melee') notes.push(MELEE_NOTE);
  return {
    subtitle: aim.subtitle,
    refusal: aim.refusal,
    remedy: aim.remedy,
    notes: notes.filter((note) => note !== undefined),
    workings: defence ? [bonus, shownDefence(defence)] : [bonus],
    verdict: defence && !defence.addsDie ? dieNeeded(bonus.value, defence.fixed.value) : undefined,
    odds: defence && (() => oddsOf({ bonus, defence, volley, victim, called: aim.called }, table)),
    resolve(roll) {
      const outcome = resolveAttack(scene, { aim, bonus, volley, defence }, roll);
      const changed = [aim.after, ...outcome.changed];
      return atTarget(aim.target.who, { ...outcome, changed, clock: aim.price.clock });
    },
  };
}
