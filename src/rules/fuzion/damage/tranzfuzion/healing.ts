import { type Action, instant, type Outcome, type Plan } from '../../../contracts/action';
import type { Form } from '../../../core/form';
import { counted } from '../../../core/numbers';
import { term } from '../../../core/workings';
import { DIFFICULTIES } from '../../check';
import type { FuzionFighter, FuzionScene } from '../../scene';
import { recovery } from '../../sheet/stats';
import {
  type Convalescence,
  careActions,
  healFully,
  recover,
  type Treatment,
  treat,
} from '../care';
import { afterRecovery, isDying, losing, stabilise } from '../hits-and-stun';
import { penaltyOf, statusOf, UNHARMED, withHarm, withHitsLost, woundsOf } from './wounds';

const YES_OR_NO = [
  { id: 'no', label: 'No' },
  { id: 'yes', label: 'Yes' },
];

const FIRST_AID: Treatment = {
  label: 'First aid',
  difficulty: DIFFICULTIES.Everyday,
  result: 'the bleeding stops',
  cure: staunched,
};

/** A critical's bleeding recurs each round. */
export function upkeep({ actor }: FuzionScene): Action | undefined {
  const harm = woundsOf(actor);
  if (harm.bleeding === 0 || harm.dead) return undefined;
  return instant('upkeep', 'Bleed for a round', () => {
    const bled = withHarm(actor, losing(harm, harm.bleeding, 'lethal'));
    const summary = `Bled ${counted(harm.bleeding, 'Hit')}. ${statusOf(bled).label}`;
    return { summary, workings: [], changed: [bled] };
  });
}

export function healingActions(scene: FuzionScene): Action[] {
  const { actor } = scene;
  const harm = woundsOf(actor);
  const isHurt = statusOf(actor).state !== 'unhurt';
  const byHand = [...(isHurt ? [healFully(withHarm(actor, UNHARMED))] : []), setCriticals(actor)];
  if (harm.dead || !isHurt) return byHand;

  const actions: Action[] = [];
  if (harm.bleeding > 0) actions.push(treat(scene, FIRST_AID));
  if (isDying(actor.sheet, harm)) {
    actions.push(stabilise(scene, (patient, lost) => staunched(withHitsLost(patient, lost))));
  }
  if (harm.stunLost > 0) actions.push(recover(scene, rest));
  return [...actions, ...careActions(actor, convalescence(actor)), ...byHand];
}

function staunched(patient: FuzionFighter): FuzionFighter {
  return withHarm(patient, { bleeding: 0 });
}

export function convalescence(patient: FuzionFighter): Convalescence {
  const harm = woundsOf(patient);
  const stopped = harm.bleeding > 0 ? ['the bleeding stops'] : [];
  return {
    lost: term('Hits lost', harm.hitsLost),
    perDay: recovery(patient.sheet),
    isDying: isDying(patient.sheet, harm),
    after: (points) => ({
      cared: withHarm(withHitsLost(patient, harm.hitsLost - points), { stunLost: 0, bleeding: 0 }),
      regained: [`${counted(points, 'Hit')} back`, 'all Stun back', ...stopped],
    }),
  };
}

function rest(fighter: FuzionFighter): Outcome {
  const before = woundsOf(fighter).stunLost;
  const stunLost = afterRecovery(fighter.sheet, before);
  const summary = `Recovered: ${before - stunLost} Stun back`;
  return { summary, changed: [withHarm(fighter, { stunLost })] };
}

function setCriticals(fighter: FuzionFighter): Action {
  const harm = woundsOf(fighter);
  const initial = harm.dead ? 'yes' : 'no';
  const plan = (form: Form): Plan => {
    const ask = (id: string, label: string, now: number): number =>
      form.number({ id, label, min: 0, max: 999, initial: now });
    const corrected = withHarm(fighter, {
      penalty: ask('penalty', 'Penalty to subtract', penaltyOf(harm)),
      criticals: undefined,
      bleeding: ask('bleeding', 'Hits lost each round', harm.bleeding),
      dead: form.choose({ id: 'dead', label: 'Dead', choices: YES_OR_NO, initial }).id === 'yes',
    });
    return { resolve: () => ({ summary: statusOf(corrected).label, changed: [corrected] }) };
  };
  return { id: 'criticals', label: 'Set criticals', plan };
}
