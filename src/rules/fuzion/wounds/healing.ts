import type { Action, Outcome, Plan } from '../../action';
import { rowsOf } from '../../core/chart-rows';
import type { Form } from '../../core/form';
import { withTurn } from '../../fighter';
import { healFully, recover } from '../care';
import { afterRecovery, DEAD, dayOfCare } from '../hits-and-stun';
import { LOCATIONS } from '../locations';
import type { FuzionFighter, FuzionScene } from '../scene';
import { WOUND_CHART, woundIn } from './charts';
import { adding } from './injure';
import { collapseOf, hurting, hurtsOf, NO_HURTS, withHurts, woundWords } from './state';

export function healingActions(scene: FuzionScene): Action[] {
  const { actor } = scene;
  const hurts = hurtsOf(actor);
  const { hitsLost, stunLost, endSpent, wounds } = hurts;
  const isAlive = collapseOf(actor) !== DEAD;
  const actions: Action[] = [];
  if (isAlive && stunLost + endSpent > 0) actions.push(recover(scene, rest));
  if (isAlive && hitsLost > 0) {
    const mended = (lost: number): FuzionFighter =>
      withHurts(actor, { hitsLost: lost, wounds: lost === 0 ? [] : wounds });
    actions.push(dayOfCare(actor.sheet, hurts, mended));
  }
  if (hitsLost + stunLost + endSpent + wounds.length > 0) {
    actions.push(healFully(withTurn(withHurts(actor, NO_HURTS), { adrenaline: undefined })));
  }
  return actions;
}

function rest(fighter: FuzionFighter): Outcome {
  const before = hurtsOf(fighter);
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
    const wound = { ...kind, location: at.label };
    const changed = [hurting(actor, table, { wounds: adding(hurtsOf(actor).wounds, wound) })];
    return { resolve: () => ({ summary: woundWords(wound), changed }) };
  };
  return { id: 'add-wound', label: 'Add a wound', plan };
}

export function removeWound({ actor }: FuzionScene): Action {
  const { wounds } = hurtsOf(actor);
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
