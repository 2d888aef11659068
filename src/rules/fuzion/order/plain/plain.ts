// Plain Fuzion order: one action a phase, highest initiative first.

import { actorWho, isAble } from '../../../common/able';
import { bonusesTo } from '../../../common/effects';
import { rollInitiative } from '../../../common/initiative';
import type { Action } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import type { Panel, Queue } from '../../../contracts/scene';
import { numeral } from '../../../core/numbers';
import { sum, term } from '../../../core/workings';
import { checkDice, diceName } from '../../check';
import type {
  FuzionFight,
  FuzionFighter,
  FuzionOrder,
  FuzionScene,
  Price,
  Stance,
} from '../../scene';
import { evading, standingStill } from '../../sheet/skills';
import { statNow } from '../../sheet/stats';
import { DAZED_NOTE, isDazed, nextAction, phaseAction } from '../time';

const PHASES_IN_A_ROUND = 4;
const DODGING = term('Dodging', 3);
const UNROLLED = { total: null, acted: false };
const DEFENCES = [
  { id: 'fixed', label: 'Fixed' },
  { id: 'rolled', label: 'Rolled' },
];

export const phases: FuzionOrder = {
  options: [],
  turnsPerRound: PHASES_IN_A_ROUND,
  initiative,
  panel,
  queue,
  next: (scene) => nextAction(scene, price(scene)),
  newTurn: ({ actor }) => withPlace(actor, { phases: UNROLLED }),
  phasePrice: price,
  attackPrice: (scene) => ({ ...price(scene), rushed: 0, forcesOpening: false }),
  stances: (scene) => [stance(scene, false), stance(scene, true)],

  guard(scene, form, { method }) {
    const { actor } = scene;
    const standing = stance(scene, actor.place.defending ?? false);
    const mayRoll =
      isAble(scene, actor) && method.defence({ ...standing, rolls: true }, actor).rolls;
    const field = { id: 'stance', label: 'Defence', choices: DEFENCES, place: 'chip' } as const;
    return {
      ...standing,
      rolls: mayRoll && form.choose(field).id === 'rolled',
      defender: actor,
      notes: [],
      settle: () => ({ changed: [], details: [] }),
    };
  },
};

function turnOf(fighter: FuzionFighter): { total: number | null; acted: boolean } {
  return fighter.place.phases ?? UNROLLED;
}

/** Plenty is done outside the order, so this never refuses. */
function price(scene: FuzionScene): Price {
  const { total, acted } = turnOf(scene.actor);
  return {
    warning: acted ? `${actorWho(scene, 'has')} already acted in this phase.` : undefined,
    pay: (payer) => withPlace(payer, { phases: { total, acted: total !== null } }),
  };
}

/** One who is down neither evades nor dodges. */
function stance(scene: FuzionScene, dodging: boolean): Stance {
  const { actor, damage, table } = scene;
  const able = isAble(scene, actor);
  return {
    label: dodging ? 'Dodging' : 'Evading',
    ...(able ? evading(actor) : standingStill(actor)),
    modifiers: [...(able && dodging ? [DODGING] : []), ...bonusesTo(actor, 'defence')],
    rolls: false,
    rollModifiers: damage.penalties(actor, table),
  };
}

function initiative(scene: FuzionScene): Action {
  const { actor, clock, table } = scene;
  // A lone player's roll starts a new phase; a reroll in an encounter does not.
  const acted = clock !== undefined && turnOf(actor).acted;
  const bonus = sum(
    `Add to the ${diceName(table)}`,
    statNow(actor, 'REF'),
    ...bonusesTo(actor, 'initiative'),
  );
  return rollInitiative(checkDice(table, 'Initiative'), diceName(table), bonus, (total) => ({
    fighter: withPlace(actor, { phases: { total, acted } }),
  }));
}

function doing(fight: FuzionFight, fighter: FuzionFighter): string | undefined {
  if (isDazed(fight, fighter)) return DAZED_NOTE;
  return fighter.place.defending ? 'Dodging, +3 to defence' : undefined;
}

function panel(scene: FuzionScene): Panel {
  const { actor, clock } = scene;
  const { total, acted } = turnOf(actor);
  const dodge = phaseAction(scene, 'dodge', 'Dodge', (paid) => ({
    summary: 'Dodging: +3 to defence until the next action or phase',
    changed: [withPlace(paid, { defending: true })],
  }));
  const mayAct = !acted && (total !== null || isDazed(scene, actor));
  const again = clock ? 'Reroll' : 'New phase';
  return {
    title: 'Initiative',
    note: doing(scene, actor) ?? (acted ? 'acted in this phase' : undefined),
    steps: total === null ? [] : [{ text: numeral(total), state: acted ? 'spent' : 'next' }],
    actions: [
      ...(mayAct ? [phases.next(scene)] : []),
      ...(acted ? [] : [dodge]),
      { ...initiative(scene), ...(total !== null && { label: again }) },
    ],
  };
}

interface Speed {
  able: boolean;
  total: number | null;
  ref: number;
}

/** Those who are down come last. Equal totals go by REF, and then by seat. */
function bySpeed(a: Speed, b: Speed): number {
  if (a.able !== b.able) return a.able ? -1 : 1;
  return (b.total ?? 0) - (a.total ?? 0) || b.ref - a.ref;
}

function queue(fight: FuzionFight): Queue {
  const places = fight.fighters
    .map((fighter) => ({
      fighter,
      ...turnOf(fighter),
      able: isAble(fight, fighter),
      ref: statNow(fighter, 'REF').value,
    }))
    .sort(bySpeed);
  const [first, second] = places.filter(
    ({ able, total, acted }) => able && total !== null && !acted,
  );
  const phase = ((Math.max(1, fight.clock?.turn ?? 1) - 1) % PHASES_IN_A_ROUND) + 1;
  return {
    moment: phase,
    heading: `phase ${phase} of ${PHASES_IN_A_ROUND}`,
    rows: places.map(({ fighter, able, total, acted }) => {
      if (!able) return { id: fighter.id, place: '–' };
      const note = doing(fight, fighter) ?? (acted ? 'Acted' : undefined);
      return { id: fighter.id, place: `${total ?? '–'}`, note };
    }),
    now: first ? [first.fighter.id] : [],
    unrolled: places
      .filter(({ able, total }) => able && total === null)
      .map(({ fighter }) => fighter.id),
    note:
      first && first.total === second?.total ? 'A tie goes by REF, and then by seat.' : undefined,
  };
}
