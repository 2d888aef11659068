// Paying to defend, oneself or another.
import type { Form } from '../../core/form';
import { counted, numeral } from '../../core/numbers';
import { type Term, term } from '../../core/workings';
import { PER_POINT_RUSHED } from '../attack/aim';
import type { FuzionFighter, FuzionScene, Guard, Stance, Threat } from '../scene';
import { bestSkill, skill } from '../skills';
import { stat } from '../stats';
import { isAble } from '../time';
import { COSTS, paceNote } from './costs';
import { pointsOf, spendPoints, turnOf, withPool } from './points';

interface Reaction {
  id: string;
  label: string;
  /** What a success takes off the riposte. */
  discount: number;
  skillOf(fighter: FuzionFighter): Term;
}

const NONE: Reaction = {
  id: 'none',
  label: 'No reaction',
  discount: 0,
  skillOf: () => term('', 0),
};
const EVADE: Reaction = {
  id: 'evade',
  label: 'Evade',
  discount: 1,
  skillOf: ({ sheet }) => skill(sheet, 'Evade'),
};
const PARRY: Reaction = {
  id: 'parry',
  label: 'Parry',
  discount: 2,
  skillOf({ sheet }) {
    const melee = sheet.weapons.filter(({ kind }) => kind === 'melee');
    return bestSkill(sheet, 'Hand to Hand', ...melee.map((weapon) => weapon.skill));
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
    stat: stat(defender.sheet, 'DEX'),
    skill: reaction.skillOf(defender),
    modifiers: [term('Rushed', PER_POINT_RUSHED * rushed)],
    rolls: reaction !== NONE,
    rollModifiers: scene.damage.penalties(defender, scene.table),
  };
}

export function stances(scene: FuzionScene, canParry: boolean): Stance[] {
  return [NONE, ...paidReactions(canParry)].map((own) => stanceOf(scene, scene.actor, own));
}

/** Who may react to an attack on the scene's actor, in order. The target counts a point more. */
function reactionOrder(
  scene: FuzionScene,
  attacker: FuzionFighter | undefined,
): { fighter: FuzionFighter; points: number }[] {
  return scene.fighters
    .filter((fighter) => fighter.id !== attacker?.id && isAble(scene, fighter))
    .map((fighter) => {
      const points = pointsOf(fighter, scene.table)?.value ?? 0;
      return { fighter, points: points + Number(fighter.id === scene.actor.id) };
    })
    .sort((a, b) => b.points - a.points);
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
  const { actor, table } = scene;
  const defender = chooseDefender(scene, form, threat);
  const paid = isAble(scene, defender) ? paidReactions(threat.canBeParried) : [];
  const choices = defender.id === actor.id ? [NONE, ...paid] : paid;
  const points = pointsOf(defender, table)?.value ?? Infinity;
  const initial = points >= COSTS.defence ? EVADE.id : NONE.id;
  const reaction = form.choose({ id: 'stance', label: 'Reaction', choices, initial });
  return guardBy(scene, form, defender, reaction, threat.attacker);
}

export function guardBy(
  scene: FuzionScene,
  form: Form,
  defender: FuzionFighter,
  reaction: Reaction,
  attacker?: FuzionFighter,
): Guard {
  const { table } = scene;
  const clock = scene.clock && { lastDefender: defender.id };
  if (reaction === NONE) {
    const settle: Guard['settle'] = () => ({ changed: [], details: [], clock });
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
      clock,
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
