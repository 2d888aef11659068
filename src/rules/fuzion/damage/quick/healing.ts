import { type Action, instant, type Outcome, type Plan } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Form } from '../../../core/form';
import type { Track } from '../../../core/shapes';
import { term } from '../../../core/workings';
import { DIFFICULTIES } from '../../check';
import type { FuzionFighter, FuzionScene } from '../../scene';
import { LIMITS } from '../../sheet/sheet';
import {
  type Convalescence,
  careActions,
  healFully,
  recover,
  type Treatment,
  treat,
} from '../care';
import { quickRec, type TrackId, topOf } from './categories';
import {
  categoryOf,
  isBleeding,
  isDazed,
  isDead,
  isDown,
  isDying,
  isUnconscious,
  NO_DAMAGE,
  statusOf,
  withClasses,
  woundsOf,
} from './wounds';

export function trackOf(fighter: FuzionFighter, id: TrackId): { track: Track; mark: Action } {
  const title = id.toUpperCase();
  const taken = woundsOf(fighter)[id];
  const max = topOf(fighter.sheet, id, 'Terminal').value;
  const plan = (form: Form): Plan => {
    const value = form.number({ id, label: `${title} taken`, ...LIMITS.points, initial: taken });
    const changed = [withClasses(fighter, { [id]: value })];
    return { resolve: () => ({ summary: `Now at ${value} ${title}`, changed }) };
  };
  const note = `${categoryOf(fighter, id) ?? 'None'} · ${taken} of ${max}`;
  return {
    track: { kind: 'bar', title, note, value: Math.min(taken, max), max },
    mark: { id: `mark-${id}`, label: `Set ${title}`, plan },
  };
}

function regainSdc(fighter: FuzionFighter): { fighter: FuzionFighter; words: string } {
  const { sdc } = woundsOf(fighter);
  const back = Math.min(sdc, quickRec(fighter.sheet).value);
  return { fighter: withClasses(fighter, { sdc: sdc - back }), words: `${back} SDC back` };
}

/** Each round the bleeding lose 1 HDC, and the unconscious recover. */
export function upkeep({ actor }: FuzionScene): Action | undefined {
  const bleeds = isBleeding(actor);
  const rests = isUnconscious(actor) && !isDead(actor);
  if (!bleeds && !rests) return undefined;
  return instant('upkeep', bleeds ? 'Bleed for a round' : 'A round unconscious', () => {
    let fighter = actor;
    const events: string[] = [];
    if (bleeds) {
      fighter = withClasses(fighter, { hdc: woundsOf(fighter).hdc + 1 });
      events.push('bled 1 HDC');
    }
    if (rests && !isDead(fighter)) {
      const rested = regainSdc(fighter);
      fighter = rested.fighter;
      events.push(rested.words);
    }
    const summary = `A round passes: ${events.join(', ')}. ${statusOf(fighter).label}`;
    return { summary, workings: [], changed: [fighter] };
  });
}

function treatmentFor(patient: FuzionFighter): Treatment | undefined {
  const cure = (fighter: FuzionFighter): FuzionFighter => withClasses(fighter, { treated: true });
  if (isDead(patient)) {
    const hdc = topOf(patient.sheet, 'hdc', 'Terminal').value;
    return {
      label: 'Resuscitate',
      difficulty: DIFFICULTIES.Incredible,
      result: `alive and stable at ${hdc} HDC`,
      cure: (fighter) => withClasses(fighter, { hdc, treated: true }),
    };
  }
  if (!isBleeding(patient)) return undefined;
  return isDying(patient)
    ? { label: 'Stabilise', difficulty: DIFFICULTIES.Heroic, result: 'stable', cure }
    : { label: 'First aid', difficulty: DIFFICULTIES.Everyday, result: 'the bleeding stops', cure };
}

export function healingActions(scene: FuzionScene): Action[] {
  const { actor } = scene;
  const { sdc, hdc } = woundsOf(actor);
  const treatment = treatmentFor(actor);
  const actions = treatment ? [treat(scene, treatment)] : [];
  // At Terminal one is dying whether the wound bleeds or not.
  if (isBleeding(actor) && !isDying(actor)) {
    const changed = [withClasses(actor, { treated: true })];
    actions.push(instant('staunch', 'Not bleeding', () => ({ summary: 'Not bleeding', changed })));
  }
  if (sdc > 0 && !isDown(actor)) actions.push(recover(scene, rest));
  if (sdc + hdc > 0 && !isDead(actor)) actions.push(...careActions(actor, convalescence(actor)));
  if (sdc + hdc > 0) actions.push(healFully(withClasses(actor, NO_DAMAGE)));
  return isDown(actor) ? actions : [...actions, switchDazed(actor)];
}

function rest(tired: FuzionFighter): Outcome {
  const { fighter, words } = regainSdc(tired);
  return { summary: `Recovered: ${words}`, changed: [fighter] };
}

export function convalescence(patient: FuzionFighter): Convalescence {
  const { hdc } = woundsOf(patient);
  const staunched = isBleeding(patient) ? ['the bleeding stops'] : [];
  return {
    lost: term('HDC taken', hdc),
    perDay: quickRec(patient.sheet),
    isDying: isDying(patient),
    after: (points) => ({
      cared: withClasses(patient, { hdc: hdc - points, sdc: 0, treated: true }),
      regained: [`${points} HDC back`, 'all SDC back', ...staunched],
    }),
  };
}

function switchDazed(fighter: FuzionFighter): Action {
  const dazed = !isDazed(fighter);
  return instant('dazed', dazed ? 'Mark Dazed' : 'Not Dazed', () => ({
    summary: dazed ? 'Dazed' : 'No longer Dazed',
    changed: [withPlace(fighter, { dazed })],
  }));
}
