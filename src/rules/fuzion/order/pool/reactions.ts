// Paying to defend, oneself or another.

import { isAble } from '../../../common/able';
import { bonusesTo } from '../../../common/effects';
import type { Named } from '../../../common/target';
import type { Form } from '../../../core/form';
import { counted, numeral } from '../../../core/numbers';
import { term } from '../../../core/workings';
import { PER_POINT_RUSHED } from '../../attack/aim';
import { inPlaceOfDice } from '../../check';
import type { FuzionFighter, FuzionScene, Guard, Stance, Threat } from '../../scene';
import { bestTraining, evading, standingStill, type Training } from '../../sheet/skills';
import { COSTS, paceNote } from './costs';
import { pointsOf, spendPoints, turnOf, withPool } from './points';

interface Reaction {
  id: string;
  label: string;
  note: string;
  /** What a success takes off the riposte. */
  discount: number;
  trainingOf(fighter: FuzionFighter): Training;
}

const PRICE = counted(COSTS.defence, 'point');

const NONE: Reaction = {
  id: 'none',
  label: 'No reaction',
  note: 'free',
  discount: 0,
  trainingOf: standingStill,
};
const EVADE: Reaction = {
  id: 'evade',
  label: 'Evade',
  note: PRICE,
  discount: 1,
  trainingOf: evading,
};
const PARRY: Reaction = {
  id: 'parry',
  label: 'Parry',
  note: PRICE,
  discount: 2,
  trainingOf(fighter) {
    const melee = fighter.sheet.weapons.filter(({ kind }) => kind === 'melee');
    return bestTraining(fighter, ['handtohand', ...melee.map((weapon) => weapon.skill)], 'DEX');
  },
};

const DEFENCE_PACES = [
  { id: 'standard', label: 'Standard', cost: COSTS.defence, rushed: 0 },
  { id: 'rushed', label: 'Rushed', cost: COSTS.defence - 1, rushed: 1 },
  { id: 'slow', label: 'Slow', cost: COSTS.defence + 1, rushed: 0 },
  { id: 'slower', label: 'Very slow', cost: COSTS.defence + 2, rushed: 0 },
].map((pace) => ({ ...pace, note: paceNote(pace.cost, pace.rushed) }));
const STAND_IN = 'What a reaction buys is our stand-in: without one, no skill counts in defence.';

export function paidReactions(canParry: boolean): Reaction[] {
  return canParry ? [EVADE, PARRY] : [EVADE];
}

function stanceOf(
  scene: FuzionScene,
  defender: FuzionFighter,
  reaction: Reaction,
  rushed = 0,
): Stance {
  return {
    label: reaction.label,
    ...reaction.trainingOf(defender),
    modifiers: [term('Rushed', PER_POINT_RUSHED * rushed), ...bonusesTo(defender, 'defence')],
    rolls: reaction !== NONE,
    rollModifiers: scene.damage.penalties(defender, scene.table),
  };
}

export function stances(scene: FuzionScene, canParry: boolean): Stance[] {
  const paid = isAble(scene, scene.actor) ? paidReactions(canParry) : [];
  return [NONE, ...paid].map((own) => stanceOf(scene, scene.actor, own));
}

/** Who may react to an attack on the scene's actor, in order. The target counts a point more. */
function reactionOrder(
  scene: FuzionScene,
  attacker: Named | undefined,
): { fighter: FuzionFighter; points: number }[] {
  return (
    scene.fighters
      .filter((fighter) => fighter.id !== attacker?.id && isAble(scene, fighter))
      // A guest's points are their player's to spend.
      .filter(({ id, kind }) => kind !== 'guest' || id === scene.actor.id)
      .map((fighter) => {
        const points = pointsOf(fighter, scene.table)?.value ?? 0;
        return { fighter, points: points + Number(fighter.id === scene.actor.id) };
      })
      .sort((a, b) => b.points - a.points)
  );
}

function chooseDefender(scene: FuzionScene, form: Form, { attacker }: Threat): FuzionFighter {
  const { actor } = scene;
  const able = reactionOrder(scene, attacker).map(({ fighter, points }) => ({
    id: fighter.id,
    label: fighter.name,
    note: `reacts at ${numeral(points)}`,
    fighter,
  }));
  const helpless = isAble(scene, actor) ? [] : [{ id: actor.id, label: 'Nobody', fighter: actor }];
  const field = { id: 'defender', label: 'Who reacts', initial: actor.id, clears: ['stance'] };
  return form.choose({ ...field, choices: [...able, ...helpless], place: 'chip' }).fighter;
}

export function guard(scene: FuzionScene, form: Form, threat: Threat): Guard {
  const defender = chooseDefender(scene, form, threat);
  const paid = isAble(scene, defender) ? paidReactions(threat.parry !== 'impossible') : [];
  const choices = defender.id === scene.actor.id ? [NONE, ...paid] : paid;
  const initial = bestReaction(scene, defender, choices, threat)?.id;
  const reaction = form.choose({ id: 'stance', label: 'Reaction', choices, initial });
  return guardBy(scene, form, defender, reaction, threat.attacker);
}

/** Points are not spent for nothing, nor a debt run up, unless the player says so. */
function bestReaction(
  scene: FuzionScene,
  defender: FuzionFighter,
  choices: Reaction[],
  { method, parry }: Threat,
): Reaction | undefined {
  const { actor, table } = scene;
  if ((pointsOf(defender, table)?.value ?? Infinity) < COSTS.defence) return undefined;
  const worth = (reaction: Reaction): number => {
    const { fixed, rolls } = method.defence(stanceOf(scene, defender, reaction), actor);
    return fixed.value + (rolls ? inPlaceOfDice(table).value : 0);
  };
  const sure = choices.filter((reaction) => parry === 'possible' || reaction !== PARRY);
  return sure.toSorted((a, b) => worth(b) - worth(a))[0];
}

export function guardBy(
  scene: FuzionScene,
  form: Form,
  defender: FuzionFighter,
  reaction: Reaction,
  attacker?: Named,
): Guard {
  const { table } = scene;
  if (reaction === NONE) {
    const settle: Guard['settle'] = () => ({ changed: [], details: [] });
    return { ...stanceOf(scene, defender, NONE), defender, notes: [STAND_IN], settle };
  }

  const field = { id: 'reflex', label: 'Pace of the defence', choices: DEFENCE_PACES };
  const { cost, rushed } = form.choose({ ...field, place: 'more' });
  const paid = spendPoints(defender, table, cost);
  const inDebt = (pointsOf(paid, table)?.value ?? 0) < 0;
  const spent = `${reaction.label} cost ${defender.name} ${counted(cost, 'point')}`;
  return {
    ...stanceOf(scene, defender, reaction, rushed),
    defender,
    notes: inDebt ? [`This defence is a debt on ${defender.name}’s next turn.`] : [],
    settle: (missed) => ({
      changed: [missed ? withRiposte(paid, reaction.discount, attacker?.id) : paid],
      details: [missed ? `${spent}; a riposte costs ${reaction.discount} less` : spent],
      clock: scene.clock && { lastDefender: defender.id },
    }),
  };
}

/** Discounts do not stack: against one opponent, the better stands. */
function withRiposte(
  fighter: FuzionFighter,
  earned: number,
  against: string | undefined,
): FuzionFighter {
  const { riposte } = turnOf(fighter);
  const held = riposte && riposte.against === against ? riposte.discount : 0;
  return withPool(fighter, { riposte: { discount: Math.max(held, earned), against } });
}
