// First aid, rest and corrections by hand, which every damage system needs.

import { isAble } from '../../common/able';
import { givenOrAsked } from '../../common/asking';
import { chooseDays, nextDay, readinessPanel, wellIn } from '../../common/downtime';
import { friendsElsewhere, seenAs } from '../../common/target';
import { type Action, instant, type Outcome, type Plan } from '../../contracts/action';
import { withCondition } from '../../contracts/fighter';
import type { Panel } from '../../contracts/scene';
import { spoken } from '../../core/dice';
import type { Form } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import { figure } from '../../core/shapes';
import type { Term, Working } from '../../core/workings';
import { hindrance, paying, phaseAction } from '../order/time';
import type { FuzionFighter, FuzionScene } from '../scene';
import { bestTraining } from '../sheet/skills';
import { planCheck, type Task } from '../skill-roll';

const WHOM_AID_HELPS =
  'First aid only helps the bleeding or the dying. Other wounds need days of care.';

export interface Treatment {
  label: string;
  difficulty: number;
  /** Ends the summary: "the bleeding stops". */
  result: string;
  cure(patient: FuzionFighter): FuzionFighter;
}

/** The scene's actor is the patient. The medic's sheet is on this phone, or they call a total. */
export function treat(scene: FuzionScene, treatment: Treatment): Action {
  const { actor } = scene;
  const { label, difficulty, result, cure } = treatment;
  // Between a guest and anyone else, care starts from the medic: see `tendFriend`.
  const isAtHand = ({ id, kind }: FuzionFighter): boolean =>
    id === actor.id || (kind !== 'guest' && actor.kind !== 'guest');
  const medics = scene.fighters.filter((fighter) => isAtHand(fighter) && isAble(scene, fighter));
  const plan = (form: Form): Plan => {
    const { id } = form.choose({
      id: 'medic',
      label: 'Medic',
      choices: [
        ...medics.map(({ id, name }) => ({ id, label: name })),
        { id: 'spoken', label: 'Someone else' },
      ],
      initial: medics.some(({ id }) => id === actor.id) ? actor.id : 'spoken',
    });
    const medic = medics.find((fighter) => fighter.id === id);
    if (!medic) return spokenTreatment(actor, form, treatment);

    const success = (roller: FuzionFighter): Outcome => ({
      summary: result,
      changed: [cure(roller.id === actor.id ? roller : actor)],
    });
    const sequel: Task['sequel'] = (total) => ({
      seen: seenAs(actor, total < difficulty ? 'noHelp' : 'helped'),
    });
    return planCare({ ...scene, actor: medic }, form, { label, difficulty, success, sequel });
  };
  const takesOwnGo = scene.strangers !== undefined && medics.length > 0;
  return {
    id: 'treat',
    label,
    note: `against ${difficulty}`,
    needs: takesOwnGo ? 'consciousness' : 'nothing',
    plan,
  };
}

/** The scene's actor is the medic, and it takes them a phase. */
function planCare(scene: FuzionScene, form: Form, task: Omit<Task, 'rating'>): Plan {
  const { actor, damage, order, table } = scene;
  const rating = {
    ...bestTraining(actor, ['firstaid', 'surgery'], 'TECH'),
    modifiers: damage.penalties(actor, table),
  };
  const price = order.phasePrice(scene);
  const check = planCheck({ ...scene, actor: paying(price, actor) }, form, { ...task, rating });
  return {
    ...check,
    refusal: hindrance(scene) ?? price.refusal,
    notes: [price.warning ?? `It takes ${actor.name} ${price.note ?? 'an action'}.`],
    resolve: (roll) => ({ ...check.resolve(roll), clock: price.clock }),
  };
}

/** The medic's half, for a patient on another phone. */
export function tendFriend(scene: FuzionScene): Action[] {
  const choices = friendsElsewhere(scene).map((friend) => ({
    id: friend.id,
    label: friend.name,
    friend,
  }));
  if (choices.length === 0) return [];
  const plan = (form: Form): Plan => {
    const target = form.choose({ id: 'patient', label: 'Patient', choices }).friend;
    const sequel: Task['sequel'] = (total) => {
      const words = `${numeral(total)} for first aid`;
      return { shots: [{ target, actionId: 'tended', words, values: { medic: 'spoken', total } }] };
    };
    const label = `First aid for ${target.name}`;
    const care = planCare(scene, form, { label, difficulty: undefined, sequel });
    // This phone cannot tell whether the patient needs it.
    return { ...care, notes: [WHOM_AID_HELPS, ...(care.notes ?? [])] };
  };
  return [{ id: 'tend', label: 'Tend a friend', needs: 'consciousness', plan }];
}

/** The patient's half: the most urgent treatment that their own card offers. */
export function tended(scene: FuzionScene): Action {
  const { actor, damage } = scene;
  const plan = (form: Form): Plan => {
    const offered = damage.panels(scene).flatMap(({ actions = [] }) => actions);
    const urgent =
      offered.find(({ id }) => id === 'stabilise') ?? offered.find(({ id }) => id === 'treat');
    if (urgent) return urgent.plan(form);
    const summary = `First aid does nothing for ${actor.name}`;
    return {
      resolve: () => ({
        summary,
        details: [WHOM_AID_HELPS],
        workings: [],
        changed: [],
        seen: seenAs(actor, 'noHelp'),
      }),
    };
  };
  return { id: 'tended', label: 'Be tended', plan };
}

function spokenTreatment(patient: FuzionFighter, form: Form, treatment: Treatment): Plan {
  const { label, difficulty, result, cure } = treatment;
  const request = spoken('The medic’s total', -99, 199, range(difficulty - 6, difficulty + 7));
  const called = givenOrAsked(form, 'total', request);
  return {
    resolve(roll) {
      const total = called.ask(roll);
      const helps = total >= difficulty;
      return {
        summary: `${label}: ${numeral(total)} against ${difficulty}, ${helps ? result : 'failure'}`,
        workings: [],
        changed: helps ? [cure(patient)] : [],
        seen: seenAs(patient, helps ? 'helped' : 'noHelp'),
      };
    },
  };
}

/** A Recover takes a phase. The unconscious have no actions to pay with, and rest for nothing. */
export function recover(scene: FuzionScene, rest: (fighter: FuzionFighter) => Outcome): Action {
  if (isAble(scene, scene.actor)) return phaseAction(scene, 'recover', 'Recover', rest);
  return instant('recover', 'Recover', () => rest(scene.actor));
}

/** How one damage system heals under care. */
export interface Convalescence {
  /** The Hits or HDC that are lost. */
  lost: Term;
  perDay: Working;
  isDying: boolean;
  /** The patient with so many points back and all else rested, and that in words. */
  after(points: number): { cared: FuzionFighter; regained: string[] };
}

function daysToHeal({ lost, perDay }: Convalescence): number {
  return Math.max(1, Math.ceil(lost.value / perDay.value));
}

/** One day is one tap, and several are offered where it takes them. */
export function careActions({ name }: FuzionFighter, healing: Convalescence): Action[] {
  const { lost, perDay, isDying, after } = healing;
  const refusal = isDying ? `${name} is dying, and must be stabilised first.` : undefined;
  const outcome = (days: number): Outcome => {
    const { cared, regained } = after(Math.min(lost.value, days * perDay.value));
    const time = days === 1 ? 'A day' : `${days} days`;
    const changed = [nextDay(cared)];
    return { summary: `${time} of care: ${regained.join(', ')}`, changed };
  };
  const one = { ...instant('care', 'A day of care', () => outcome(1)), refusal };
  const untilWell = daysToHeal(healing);
  if (untilWell === 1) return [one];
  const plan = (form: Form): Plan => {
    const days = chooseDays(form, untilWell);
    return { workings: [perDay], verdict: wellIn(untilWell), resolve: () => outcome(days) };
  };
  return [one, { id: 'days', label: 'Several days', note: `well in ${untilWell}`, refusal, plan }];
}

/** `actions` are those of Play's Recovery card, less the ones that only matter in a fight. */
export function downtimePanels(
  scene: FuzionScene,
  healing: Convalescence,
  actions: Action[],
): Panel[] {
  const { actor, damage, table } = scene;
  const { state, label } = damage.status(actor, table);
  const { lost, perDay } = healing;
  const isMending = lost.value > 0 && state !== 'dead';
  const figures = [
    { label: lost.label, text: `${lost.value}` },
    figure(perDay, 'Back each day'),
    wellIn(daysToHeal(healing)),
  ];
  return [
    {
      title: 'Healing',
      note: label,
      figures: isMending ? figures : [],
      lines: state === 'unhurt' ? ['There is nothing to heal.'] : [],
      actions: actions.filter(({ id }) => !['recover', 'dazed'].includes(id)),
    },
    readinessPanel(scene, withCondition(actor, { roundsFired: {} })),
  ];
}

export function healFully(healed: FuzionFighter): Action {
  return instant('heal', 'Heal fully', () => ({ summary: 'Healed fully', changed: [healed] }));
}
