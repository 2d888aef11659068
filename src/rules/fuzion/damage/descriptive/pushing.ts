// Pushing past the pain. The text gives no numbers, so these are our stand-in.

import { type Action, instant, type Outcome, type Plan } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Table } from '../../../contracts/table';
import type { Form } from '../../../core/form';
import { chosen } from '../../../core/option';
import { term } from '../../../core/workings';
import { DIFFICULTIES } from '../../check';
import type { FuzionFighter, FuzionScene } from '../../scene';
import { endurance, statNow } from '../../sheet/stats';
import { planCheck } from '../../skill-roll';
import { UNCONSCIOUS } from '../status';
import { STYLE } from './options';
import type { DescriptiveWounds } from './stored';
import {
  collapseOf,
  feltPain,
  isHoldingOn,
  isInARush,
  statusOf,
  withHurts,
  woundsOf,
} from './wounds';

interface Push {
  against: DescriptiveWounds['resisting'][number];
  label: string;
  difficulty: number;
  end: number;
}

const STAY_CONSCIOUS: Push = {
  against: 'unconsciousness',
  label: 'Stay conscious',
  difficulty: DIFFICULTIES.Heroic,
  end: 6,
};
const HOLD_OFF_DEATH: Push = {
  against: 'death',
  label: 'Hold off death',
  difficulty: DIFFICULTIES.Incredible,
  end: 10,
};

/** The worst thing that is not yet held off. */
function pushNeeded(fighter: FuzionFighter, table: Table): Push | undefined {
  const collapse = collapseOf(fighter);
  if (collapse && !isHoldingOn(fighter, collapse)) {
    return collapse === UNCONSCIOUS ? STAY_CONSCIOUS : HOLD_OFF_DEATH;
  }
  const pain = feltPain(fighter, table);
  if (pain === 0) return undefined;
  const difficulty = DIFFICULTIES.Everyday + 2 * pain;
  return { against: 'pain', label: 'Push past the pain', difficulty, end: pain };
}

export function pushingActions(scene: FuzionScene): Action[] {
  const { actor, table } = scene;
  const push = chosen(table, STYLE) === 'gritty' ? undefined : pushNeeded(actor, table);
  return [
    ...(push ? [pushing(scene, push)] : []),
    ...(isInARush(actor, table) ? [comeDown(scene)] : []),
  ];
}

function pushing(scene: FuzionScene, { against, label, difficulty, end }: Push): Action {
  const { actor, table } = scene;
  const { endSpent, resisting } = woundsOf(actor);
  const left = endurance(actor.sheet).value - endSpent;
  const refusal = left < end ? `That costs ${end} END, with ${Math.max(0, left)} left.` : undefined;
  const success = (fighter: FuzionFighter): Outcome => ({
    summary: `${against} held off for this round, at ${end} END`,
    changed: [withHurts(fighter, { endSpent: endSpent + end, resisting: [...resisting, against] })],
  });
  if (against === 'pain' && chosen(table, STYLE) === 'superheroic') {
    const pushed = success(actor);
    const outcome = (): Outcome => ({ ...pushed, summary: `${label}: ${pushed.summary}` });
    return { ...instant('push', label, outcome), note: `${end} END`, refusal };
  }

  const will = statNow(actor, 'WILL');
  const rating = {
    stat: term(`${will.label} × 2`, 2 * will.value),
    skill: term('', 0),
    modifiers: [],
  };
  const plan = (form: Form): Plan => ({
    ...planCheck(scene, form, { label, rating, difficulty, success }),
    notes: [
      `This roll is our stand-in. A success lasts until the round ends, and costs ${end} END.`,
    ],
  });
  return { id: 'push', label, note: `against ${difficulty}, ${end} END`, refusal, plan };
}

function comeDown({ actor, table }: FuzionScene): Action {
  const calm = withPlace(withHurts(actor, { resisting: [] }), { adrenaline: undefined });
  const summary = `The adrenaline wears off. ${statusOf(calm, table).label}`;
  return instant('calm', 'The fight is over', () => ({ summary, changed: [calm] }));
}

/** Willpower lasts until the round ends. */
export function upkeep({ actor, table }: FuzionScene): Action | undefined {
  if (woundsOf(actor).resisting.length === 0) return undefined;
  const spent = withHurts(actor, { resisting: [] });
  const summary = `The push wears off. ${statusOf(spent, table).label}`;
  return instant('upkeep', 'End the push', () => ({ summary, changed: [spent] }));
}
