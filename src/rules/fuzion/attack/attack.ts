import { atTarget, isElsewhere } from '../../common/target';
import type { Action, Outcome, Plan } from '../../contracts/action';
import type { Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import type { Working } from '../../core/workings';
import { hindrance } from '../order/time';
import type { FuzionScene } from '../scene';
import { nameOf } from '../sheet/weapons';
import { type Aim, takeAim } from './aim';
import { latest, settleContest, suffer } from './land';
import { oddsOf } from './odds';
import { rollDefence } from './opposed';
import { announceHit, announceTotal } from './shot';
import { type Known, sizeUp } from './size-up';

export function attack(scene: FuzionScene): Action {
  const plan = (form: Form): Plan => planAttack(scene, form);
  return { id: 'attack', label: 'Attack', refusal: hindrance(scene), plan };
}

function planAttack(scene: FuzionScene, form: Form): Plan {
  const aim = takeAim(scene, form);
  const { method, rating, blow, price, weapon } = aim;
  const { who, fighter } = aim.target;
  const bonus = method.attackValue(rating);
  const known = sizeUp(scene, aim, form);
  const { defence, guard, target } = known;
  const toReach = lowestHit(aim, known);
  const ratings = guard ? [rating, guard] : [rating];
  return {
    subtitle: who ? `${nameOf(weapon)} at ${who.name}` : nameOf(weapon),
    refusal: aim.refusal,
    remedy: aim.remedy,
    notes: [
      ...(price.warning ? [price.warning] : []),
      ...(guard?.notes ?? []),
      ...method.notes({ ratings, dc: blow.dc.value, target: fighter }),
    ],
    workings: defence ? [bonus, defence.fixed] : [bonus],
    verdict: toReach === undefined ? undefined : method.rollNeeded(bonus.value, toReach),
    odds:
      defence &&
      (() => oddsOf({ method, bonus, blow, defence, target }, scene.damage, scene.table)),
    resolve(roll) {
      const total = method.rollAttack(roll, bonus, toReach);
      const outcome = answer(scene, aim, known, total, roll);
      const dc = blow.dc.value === weapon.dc ? [] : [blow.dc];
      return {
        ...atTarget(who, outcome),
        workings: [total, ...dc, ...(outcome.workings ?? [])],
        changed: [aim.after, ...outcome.changed],
        clock: price.clock && { ...price.clock, ...outcome.clock },
      };
    },
  };
}

function lowestHit({ method }: Aim, { defence }: Known): number | undefined {
  return defence && !defence.rolls ? defence.fixed.value + method.marginToHit : undefined;
}

function answer(scene: FuzionScene, aim: Aim, known: Known, total: Working, roll: Roll): Outcome {
  const { method, blow } = aim;
  const { guard } = known;
  const { who, fighter } = aim.target;
  if (!known.defence || isElsewhere(aim.target)) return announceTotal(aim, total.value);

  const defence = rollDefence(roll, scene.table, known.defence, guard?.defender);
  return settleContest(
    { method, total: total.value, defence, guard, target: who },
    (margin, paid) => {
      if (!fighter) return announceHit(aim, margin);
      return suffer(method, latest(fighter, paid), blow, margin, roll);
    },
  );
}
