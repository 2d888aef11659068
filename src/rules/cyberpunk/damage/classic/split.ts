// Full auto, shared out between targets.

import { type Plan, refused } from '../../../contracts/action';
import type { Form } from '../../../core/form';
import { counted, range } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import { named } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { labelled } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import type { Power } from './blow';
import { resolveStrike, strikeOf } from './strike';
import {
  aimAgain,
  bystanders,
  chooseOthers,
  firstRefusal,
  nameOf,
  together,
  turnTo,
} from './targets';
import { rangeNumber, rollAttack } from './to-hit';

const MAX_UNNAMED = 10;

/** The ids of the targets after the first. */
export function chooseSplit(scene: CyberpunkScene, aim: Aim, form: Form): string[] {
  const known = bystanders(scene, aim);
  if (known.length > 0) return chooseOthers(form, 'Split fire', known);
  const field = { id: 'targets', label: 'Targets', min: 1, max: MAX_UNNAMED, initial: 1 };
  return range(2, form.number({ ...field, place: 'chip' })).map(() => 'none');
}

/** Each target gets an equal share of the rounds, and an attack roll of its own. */
export function planSplit(
  scene: CyberpunkScene,
  form: Form,
  { aim, power }: { aim: Aim; power: Power },
  others: string[],
): Plan {
  const targets = others.length + 1;
  const rounds = Math.floor(aim.rounds / targets);
  if (rounds === 0) {
    return refused(`${counted(aim.rounds, 'round')} cannot be split between ${targets} targets.`);
  }
  const aims = [
    aimAgain(scene, form, { rounds }),
    ...others.map((id) => turnTo(scene, form, id, rounds)),
  ];
  const strikes = aims.map((own, index) => ({
    name: nameOf(own, index),
    strike: strikeOf({ ...own, after: aim.after }, power, rangeNumber(own.band ?? 'pointBlank')),
  }));
  return {
    subtitle: `${aim.weapon.name} at ${targets} targets`,
    refusal: firstRefusal(aims),
    notes: [`${counted(rounds, 'round')} and one roll for each target.`],
    workings: strikes.map(({ name, strike }) => named(`Add to the d10, ${name}`, strike.bonus)),
    odds: () =>
      strikes.map(({ name, strike }) => ({
        label: `To hit ${name}`,
        chance: chanceOf((roll) => rollAttack(roll, strike).hits > 0),
      })),
    resolve(roll) {
      const outcomes = strikes.map(({ name, strike }) => ({
        name,
        outcome: resolveStrike(scene, strike, labelled(name, roll)),
      }));
      return together(outcomes);
    },
  };
}
