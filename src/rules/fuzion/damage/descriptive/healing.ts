import type { Action, Outcome, Plan } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import { rowsOf } from '../../../core/chart-rows';
import type { Form } from '../../../core/form';
import { counted } from '../../../core/numbers';
import { term } from '../../../core/workings';
import type { FuzionFighter, FuzionScene } from '../../scene';
import { LOCATIONS } from '../../sheet/locations';
import { recovery } from '../../sheet/stats';
import { type Convalescence, careActions, healFully, recover } from '../care';
import { afterRecovery, isDying, stabilise } from '../hits-and-stun';
import { DEAD } from '../status';
import { WOUND_CHART, woundIn } from './charts';
import { adding } from './injure';
import { unpushed } from './unpushed';
import {
  atHitsLost,
  collapseOf,
  hurting,
  NO_HURTS,
  withHurts,
  woundsOf,
  woundWords,
} from './wounds';

export function healingActions(scene: FuzionScene): Action[] {
  const { actor } = scene;
  const hurts = woundsOf(actor);
  const { hitsLost, stunLost, endSpent, wounds } = hurts;
  if (hitsLost + stunLost + endSpent + wounds.length === 0) return [];
  const heal = healFully(withPlace(withHurts(actor, NO_HURTS), { adrenaline: undefined }));
  if (collapseOf(actor) === DEAD) return [heal];

  const actions: Action[] = [];
  if (isDying(actor.sheet, hurts)) {
    actions.push(stabilise(scene, (patient, lost) => withHurts(patient, atHitsLost(lost))));
  }
  if (stunLost + endSpent > 0) actions.push(recover(scene, rest));
  return [...actions, ...careActions(actor, convalescence(actor)), heal];
}

export function convalescence(patient: FuzionFighter): Convalescence {
  const hurts = woundsOf(patient);
  const rested = { ...hurts, stunLost: 0, endSpent: 0 };
  return {
    lost: term('Hits lost', hurts.hitsLost),
    perDay: recovery(patient.sheet),
    isDying: isDying(patient.sheet, hurts),
    after: (points) => ({
      cared: withHurts(patient, unpushed({ ...rested, ...atHitsLost(hurts.hitsLost - points) })),
      regained: [`${counted(points, 'Hit')} back`, 'all Stun and END back'],
    }),
  };
}

function rest(fighter: FuzionFighter): Outcome {
  const before = woundsOf(fighter);
  const stunLost = afterRecovery(fighter.sheet, before.stunLost);
  const endSpent = afterRecovery(fighter.sheet, before.endSpent);
  return {
    summary: `Recovered: ${before.stunLost - stunLost} Stun and ${before.endSpent - endSpent} END back`,
    changed: [withHurts(fighter, { stunLost, endSpent })],
  };
}

export function addWound({ actor, table }: FuzionScene): Action {
  const plan = (form: Form): Plan => {
    const choices = rowsOf(table, WOUND_CHART)
      .map(woundIn)
      .map((kind, index) => ({ id: `${index}`, label: kind.name, kind }));
    const { kind } = form.choose({ id: 'kind', label: 'Wound', choices });
    const at = form.choose({ id: 'at', label: 'Location', choices: LOCATIONS, initial: 'chest' });
    const wound = { ...kind, location: at.id };
    const changed = [hurting(actor, table, { wounds: adding(woundsOf(actor).wounds, wound) })];
    return { resolve: () => ({ summary: woundWords(wound), changed }) };
  };
  return { id: 'add-wound', label: 'Add a wound', plan };
}

export function removeWound({ actor }: FuzionScene): Action {
  const { wounds } = woundsOf(actor);
  const plan = (form: Form): Plan => {
    const choices = wounds.map((wound, index) => ({
      id: `${index}`,
      label: woundWords(wound),
      index,
    }));
    const { label, index } = form.choose({ id: 'wound', label: 'Wound', choices });
    const changed = [withHurts(actor, { wounds: wounds.toSpliced(index, 1) })];
    return { subtitle: label, resolve: () => ({ summary: `Healed: ${label}`, changed }) };
  };
  return { id: 'remove-wound', label: 'Heal a wound', plan };
}
