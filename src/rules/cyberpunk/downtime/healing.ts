// Treatment, and the days of healing that follow it.

import { chooseDays, nextDay, wellIn } from '../../common/downtime';
import { bonusesTo } from '../../common/effects';
import { type Action, instant, type Outcome, type Plan } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import type { Form } from '../../core/form';
import { counted, numeral, UNROUNDED } from '../../core/numbers';
import { type Figure, figure, listed } from '../../core/shapes';
import { becomes, plus, sum, term, times, type Working } from '../../core/workings';
import type { CyberpunkFighter, CyberpunkScene } from '../scene';
import { SKILL_NAMES } from '../sheet/skills';
import { chooseMedic, planTask } from './medic';
import { type Patient, pointsLeft } from './patient';
import { revive } from './revival';
import type { MedicalSkill } from './stored';

const POINTS_A_DAY: Record<MedicalSkill, number> = { firstaid: 0.5, medicaltech: 1 };

const AIDS = [
  { id: 'drugs', label: 'Speed-healing drugs', common: true },
  { id: 'nanotech', label: 'Nanotech', common: true },
];
const PER_AID = 1;

export function healingPanel(scene: CyberpunkScene, patient: Patient): Panel {
  const { actor, damage, table } = scene;
  const status = damage.status(actor, table);
  const { care, emergency, correction } = patient;
  const heading = { title: 'Healing', note: status.label };
  if (status.state === 'dead') return { ...heading, actions: [revive(scene, patient), correction] };
  if (patient.boxes === 0) return { ...heading, actions: [correction] };

  const figures = [figure(damageLeft(patient))];
  if (emergency) {
    const actions = [emergency.remedy, correction];
    return { ...heading, figures, lines: [emergency.refusal], actions };
  }
  if (!care.skill) {
    const actions = [
      treat(scene, patient),
      untreatedDay(scene, patient),
      hospital(patient),
      correction,
    ];
    return { ...heading, figures, lines: ['Untreated wounds do not heal.'], actions };
  }
  const rate = healingRate(actor, care.skill);
  const better = care.skill === 'firstaid' ? [treat(scene, patient), hospital(patient)] : [];
  return {
    ...heading,
    note: listed(status.label, `treated with ${SKILL_NAMES[care.skill]}`),
    figures: [...figures, figure(rate), outlook(patient, rate)],
    actions: [rest(scene, patient, rate), ...better, correction],
  };
}

function damageLeft({ boxes, pointsPerBox, care }: Patient): Working {
  const label = pointsPerBox === 1 ? 'Marked' : `${boxes} × ${pointsPerBox} a box (stand-in)`;
  const healed = term('Healed so far', -(care.healed ?? 0));
  return sum('Points to heal', term(label, boxes * pointsPerBox), healed);
}

function healingRate(fighter: CyberpunkFighter, skill: MedicalSkill): Working {
  const treated = sum('Points a day', term(SKILL_NAMES[skill], POINTS_A_DAY[skill]));
  const quickened = bonusesTo(fighter, 'healingRate').reduce<Working>(
    (rate, { label, value }) => times(rate, label, Math.max(0, value), UNROUNDED),
    treated,
  );
  return plus(quickened, ...bonusesTo(fighter, 'healing'));
}

function daysToHeal(patient: Patient, rate: Working): number {
  return Math.ceil(pointsLeft(patient) / Math.max(0, rate.value));
}

function outlook(patient: Patient, rate: Working): Figure {
  if (rate.value > 0) return wellIn(daysToHeal(patient, rate));
  return { ...wellIn(0), text: 'never', warning: true };
}

function treat(scene: CyberpunkScene, patient: Patient): Action {
  const { care } = patient;
  const left = damageLeft(patient);
  const difficulty = becomes(
    { ...left, label: 'Difficulty' },
    'To beat',
    Math.floor(left.value) + 1,
  );
  const plan = (form: Form): Plan => {
    const medic = chooseMedic(scene, form, true);
    const { skill } = medic;
    const finish = (succeeds: boolean): { summary: string; patient: CyberpunkFighter } => {
      if (!succeeds) {
        const summary = `${medic.name} fails to treat the wounds. Try again in a day`;
        return { summary, patient: patient.withCare({ ...care, isTried: true }) };
      }
      const summary = `${medic.name} treats the wounds with ${SKILL_NAMES[skill]}`;
      return { summary, patient: patient.withCare({ ...care, skill }) };
    };
    return {
      ...planTask(form, { label: 'Treatment', medic, difficulty, finish }),
      refusal: skill === care.skill ? 'Only Medical Tech would heal these faster.' : undefined,
    };
  };
  return {
    id: 'treatment',
    label: care.skill ? 'Treat better' : 'Treat',
    note: `needs ${difficulty.value}`,
    refusal: care.isTried ? 'Treatment has failed today. Let a day pass first.' : undefined,
    plan,
  };
}

/** The worst wounds are past any medic's roll, and would otherwise never heal. */
function hospital(patient: Patient): Action {
  const action = instant('hospital', 'Go to hospital', () => ({
    summary: `Treated in hospital, with ${SKILL_NAMES.medicaltech}`,
    changed: [patient.withCare({ ...patient.care, skill: 'medicaltech' })],
  }));
  return { ...action, note: 'no roll (stand-in)' };
}

/** One at a time, since each brings another try at treatment. */
function untreatedDay({ actor }: CyberpunkScene, patient: Patient): Action {
  const { boxes, dailySave } = patient;
  const plan = (form: Form): Plan => {
    const nothing: Outcome = { summary: 'Nothing heals', changed: [] };
    const day = dailySave?.plan(form) ?? { resolve: () => nothing };
    return {
      ...day,
      resolve(roll) {
        const outcome = day.resolve(roll);
        const { condition } = outcome.changed.at(-1) ?? actor;
        const changed = [patient.healed(nextDay({ ...actor, condition }), boxes, {})];
        return { ...outcome, summary: `A day untreated. ${outcome.summary}`, changed };
      },
    };
  };
  return { id: 'days', label: 'Let a day pass', note: dailySave && 'death save', plan };
}

function rest({ actor }: CyberpunkScene, patient: Patient, unaided: Working): Action {
  const plan = (form: Form): Plan => {
    const aids = form.toggles({ id: 'aids', label: 'Helped by', choices: AIDS });
    const rate = plus(unaided, ...aids.map(({ label }) => term(label, PER_AID)));
    const untilWell = daysToHeal(patient, rate);
    const days = chooseDays(form, untilWell);
    const left = Math.max(0, pointsLeft(patient) - days * Math.max(0, rate.value));
    const boxes = Math.ceil(left / patient.pointsPerBox);
    const care = { skill: patient.care.skill, healed: boxes * patient.pointsPerBox - left };
    const state = left > 0 ? `${counted(left, 'point')} to go` : 'well again';
    return {
      workings: [rate],
      notes: rate.value > 0 ? [`Well on day ${untilWell}.`] : [],
      verdict: { label: 'Points left afterwards', text: numeral(left) },
      resolve: () => ({
        summary: `${counted(days, 'day')} of healing: ${state}`,
        workings: [rate],
        changed: [patient.healed(nextDay(actor), boxes, care)],
      }),
    };
  };
  return { id: 'days', label: 'Let days pass', plan };
}
