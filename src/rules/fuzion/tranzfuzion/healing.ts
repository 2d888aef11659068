import { type Action, instant, type Outcome, type Plan } from '../../action';
import type { Form } from '../../core/form';
import { counted } from '../../core/numbers';
import { healFully, recover, treat } from '../care';
import { DIFFICULTIES } from '../check';
import { afterRecovery, dayOfCare, losing } from '../hits-and-stun';
import type { FuzionFighter, FuzionScene } from '../scene';
import { harmOf, statusOf, UNHARMED, withHarm } from './state';

const YES_OR_NO = [
  { id: 'no', label: 'No' },
  { id: 'yes', label: 'Yes' },
];

/** A critical's bleeding recurs each round. */
export function upkeep({ actor }: FuzionScene): Action | undefined {
  const harm = harmOf(actor);
  if (harm.bleeding === 0 || harm.dead) return undefined;
  return instant('upkeep', 'Bleed for a round', () => {
    const bled = withHarm(actor, losing(harm, harm.bleeding, 'lethal'));
    const summary = `Bled ${counted(harm.bleeding, 'Hit')}. ${statusOf(bled).label}`;
    return { summary, changed: [bled] };
  });
}

export function healingActions(scene: FuzionScene): Action[] {
  const { actor } = scene;
  const harm = harmOf(actor);
  const actions: Action[] = [];
  if (!harm.dead && harm.bleeding > 0) {
    actions.push(
      treat(scene, {
        label: 'First aid',
        difficulty: DIFFICULTIES.Everyday,
        result: 'the bleeding stops',
        cure: (patient) => withHarm(patient, { bleeding: 0 }),
      }),
    );
  }
  if (!harm.dead && harm.stunLost > 0) actions.push(recover(scene, rest));
  if (!harm.dead && harm.hitsLost > 0) {
    const mended = (hitsLost: number): FuzionFighter =>
      withHarm(actor, { hitsLost, penalty: hitsLost === 0 ? 0 : harm.penalty });
    actions.push(dayOfCare(actor.sheet, harm, mended));
  }
  if (statusOf(actor).state !== 'unhurt') actions.push(healFully(withHarm(actor, UNHARMED)));
  return [...actions, setCriticals(actor)];
}

function rest(fighter: FuzionFighter): Outcome {
  const before = harmOf(fighter).stunLost;
  const stunLost = afterRecovery(fighter.sheet, before);
  const summary = `Recovered: ${before - stunLost} Stun back`;
  return { summary, changed: [withHarm(fighter, { stunLost })] };
}

function setCriticals(fighter: FuzionFighter): Action {
  const harm = harmOf(fighter);
  const initial = harm.dead ? 'yes' : 'no';
  const plan = (form: Form): Plan => {
    const ask = (id: 'penalty' | 'bleeding', label: string): number =>
      form.number({ id, label, min: 0, max: 999, initial: harm[id] });
    const corrected = withHarm(fighter, {
      penalty: ask('penalty', 'Penalty to subtract'),
      bleeding: ask('bleeding', 'Hits lost each round'),
      dead: form.choose({ id: 'dead', label: 'Dead', choices: YES_OR_NO, initial }).id === 'yes',
    });
    return { resolve: () => ({ summary: statusOf(corrected).label, changed: [corrected] }) };
  };
  return { id: 'criticals', label: 'Set criticals', plan };
}
