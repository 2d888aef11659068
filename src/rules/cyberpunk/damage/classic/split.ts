// Full auto, shared out between targets.

import { seenAs } from '../../../common/target';
import { type Outcome, type Plan, refused } from '../../../contracts/action';
import type { Roll } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { counted, range } from '../../../core/numbers';
import { chanceOf } from '../../../core/odds';
import type { Chance } from '../../../core/shapes';
import { named } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { byTarget, labelled } from '../../attack/hits';
import type { CyberpunkScene } from '../../scene';
import type { Power } from './blow';
import { afterRoll, type Strike, strikeOf } from './strike';
import {
  aimAgain,
  bystanders,
  chooseOthers,
  firstRefusal,
  furtherCover,
  nameOf,
  turnTo,
} from './targets';
import { rangeNumber, rollAttack } from './to-hit';

const MAX_UNNAMED = 10;

/** One target's part of the fire. */
interface Share {
  name: string;
  strike: Strike;
}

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
    ...others.map((id) => turnTo(scene, form, aim, { id, rounds })),
  ];
  const strikes = aims.map((own, index) => ({
    name: nameOf(own, index),
    strike: strikeOf({ ...own, after: aim.after }, power, rangeNumber(own.band ?? 'pointBlank')),
  }));
  return {
    subtitle: `${aim.weapon.name} at ${targets} targets`,
    refusal: firstRefusal(aims),
    notes: [`${counted(rounds, 'round')} and one roll for each target.`, ...furtherCover(aims)],
    workings: strikes.map(({ name, strike }) => named(`Add to the d10, ${name}`, strike.bonus)),
    odds: () => chancesToHit(strikes),
    resolve: (roll) => fireInTurn(scene, strikes, roll),
  };
}

/** A fumble ends the firing, so a gun that has jammed hits nobody further. */
function fireInTurn(scene: CyberpunkScene, shares: Share[], roll: Roll): Outcome {
  let hasFumbled = false;
  const fireAt = ({ name, strike }: Share): Outcome => {
    if (hasFumbled) {
      return { summary: 'Not fired at', changed: [], seen: seenAs(strike.aim.target.who, 'miss') };
    }
    const theirs = labelled(name, roll);
    const rolled = rollAttack(theirs, strike, scene.actor);
    hasFumbled = rolled.fumbled;
    return afterRoll(scene, strike, rolled, theirs);
  };
  return byTarget(shares.map((share) => ({ name: share.name, outcome: fireAt(share) })));
}

function chancesToHit(shares: Share[]): Chance[] {
  let stillFiring = 1;
  return shares.map(({ name, strike }) => {
    const chance = stillFiring * chanceOf((roll) => rollAttack(roll, strike).hits > 0);
    stillFiring *= chanceOf((roll) => !rollAttack(roll, strike).fumbled);
    return { label: `To hit ${name}`, chance };
  });
}
