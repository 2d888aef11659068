import { atTarget, formOf, isElsewhere } from '../../../common/target';
import { type Action, type Outcome, type Plan, refused } from '../../../contracts/action';
import { type Roll, rollsOf } from '../../../core/dice';
import type { Form } from '../../../core/form';
import { numeral } from '../../../core/numbers';
import { sum, term, type Working } from '../../../core/workings';
import { type Aim, takeAim } from '../../attack/aim';
import { fumble } from '../../attack/fumble';
import { learnedBuild } from '../../attack/learned';
import { chooseHardness } from '../../attack/load';
import { planScatter } from '../../attack/scatter';
import { dieNeeded, rollCheck } from '../../check';
import type { CyberpunkScene } from '../../scene';
import { coverLayer } from '../../sheet/armour';
import type { Load } from '../../sheet/loads';
import { additionValues } from './additions';
import { diceText, type Power, powerOf, powerWords } from './blow';
import { plainVictim, type Victim, victimOf } from './damage';
import { chooseDefence } from './melee';
import { doubledValues, isMono, onNaturalTen, shattered } from './monoblade';
import { attackOdds } from './odds';
import { choosePattern } from './pattern';
import { damageToFollow } from './roll-damage';
import { shotOf } from './shot';
import { chooseSplit, planSplit } from './split';
import { deliveryOf, resolveStrike, strikeOf } from './strike';
import { planSuppress } from './suppress';
import { AIM_RULES } from './targets';
import { type Opposition, rangeNumber } from './to-hit';

const POINT_BLANK_NOTE = 'At point blank the damage dice do their most.';

export function attack(scene: CyberpunkScene): Action {
  return { id: 'attack', label: 'Attack', plan: (form) => planAttack(scene, form) };
}

/** Whatever its kind, an attack costs the attacker the same: the action, rounds and Luck. */
function planAttack(scene: CyberpunkScene, form: Form): Plan {
  const aim = takeAim(scene, form, AIM_RULES);
  if (aim.radius) return planScatter(scene, form, aim, aim.radius, damageToFollow(aim));
  const reading = powerOf(aim.weapon, scene.table, scene.actor);
  if (!reading.ok) return refused(`${reading.reason} Correct it on the sheet.`);

  const plan = planByKind(scene, form, aim, reading.power);
  return {
    subtitle: aim.subtitle,
    ...plan,
    refusal: aim.refusal ?? plan.refusal,
    remedy: aim.remedy,
    notes: [aim.price.warning, ...(plan.notes ?? [])].filter((note) => note !== undefined),
    resolve(roll) {
      const outcome = plan.resolve(roll);
      return { ...outcome, changed: [aim.after, ...outcome.changed], clock: aim.price.clock };
    },
  };
}

function planByKind(scene: CyberpunkScene, form: Form, aim: Aim, power: Power): Plan {
  if (aim.mode === 'suppress') return planSuppress(scene, form, aim, power);
  const others = aim.mode === 'auto' ? chooseSplit(scene, aim, form) : [];
  if (others.length > 0) return planSplit(scene, form, { aim, power }, others);

  const against = aim.band ? rangeNumber(aim.band) : meleeDefence(aim, form);
  const { bonus } = aim;
  const { who } = aim.target;
  if (!against) {
    return {
      workings: [bonus],
      resolve: (roll) => atTarget(who, unanswered(scene, aim, power, roll)),
    };
  }

  const pattern = power.damage.further && aim.band && choosePattern(scene, form, aim, aim.band);
  const strike = { ...strikeOf(aim, power, against), pattern };
  const harm = { ...strike, victim: sizeUp(aim, power.load, form) };
  const isAnswered = aim.band !== undefined || !isElsewhere(aim.target);
  return {
    notes: [aim.band === 'pointBlank' ? POINT_BLANK_NOTE : undefined, pattern?.note].filter(
      (note) => note !== undefined,
    ),
    workings: [bonus, ...shown(against)],
    verdict: against.kind === 'number' ? dieNeeded(bonus.value, against.toReach.value) : undefined,
    odds: () => attackOdds(strike, harm, scene.table),
    resolve: (roll) =>
      atTarget(
        who,
        isAnswered ? resolveStrike(scene, strike, roll) : unanswered(scene, aim, power, roll),
      ),
  };
}

/** Undefined where the defence is rolled on another phone, and has not been called out. */
function meleeDefence({ target }: Aim, form: Form): Opposition | undefined {
  if (target.fighter) return chooseDefence(formOf(target, form), target.fighter);
  if (target.who) return undefined;
  const label = 'Their defence total';
  const total = form.optionalNumber({ id: 'against', label, min: 0, max: 99, place: 'chip' });
  if (total === undefined) return undefined;
  const toReach = sum('To hit', term(label, total), term('A tie goes to them', 1));
  return { kind: 'number', toReach };
}

function shown(against: Opposition): Working[] {
  if (against.kind === 'helpless') return [];
  return [against.kind === 'number' ? against.toReach : against.bonus];
}

/** A melee attack with no defence to compare ends in what to say. */
function unanswered(scene: CyberpunkScene, aim: Aim, usual: Power, anyRoll: Roll): Outcome {
  const roll = rollsOf(scene.actor, anyRoll);
  const { total, fumbled, isCritical } = rollCheck(roll, 'Attack', aim.bonus);
  const { who } = aim.target;
  if (fumbled && isMono(usual)) return { ...shattered(aim), workings: [total] };
  if (fumbled) return fumble(scene, aim, total, anyRoll);
  const power = isCritical ? onNaturalTen(usual) : usual;
  const words = `${numeral(total.value)} in melee, for ${powerWords(power)}`;
  const placed = aim.called && { at: aim.called };
  const values = {
    from: 'melee',
    total: total.value,
    dice: diceText(power),
    ...additionValues(scene.actor, power),
    ...doubledValues(power),
    ...placed,
  };
  return {
    summary: words,
    details: [`Beats a defence of ${numeral(total.value - 1)} or less.`],
    workings: [total],
    changed: [],
    shots: [shotOf(words, values, deliveryOf(aim, power))],
    sequel: who ? undefined : damageToFollow(aim, doubledValues(power)),
  };
}

/** The target's own numbers, or three that were learned, or nothing. */
function sizeUp({ target, coverSp }: Aim, load: Load, form: Form): Victim | undefined {
  if (target.fighter) return victimOf(target.fighter, coverSp);
  const build = learnedBuild(form, target.who, 'sp');
  if (!build) return undefined;
  const armour = {
    ...term('Armour', build.armour),
    hard: chooseHardness(form, load, 'Their armour'),
  };
  return plainVictim([coverLayer(coverSp), armour], build.btm, build.body);
}
