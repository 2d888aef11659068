// A whole group's attack as one action: each member's own attack, one after another.

import { isAble } from '../../rules/common/able';
import { ACTIONS, findAction } from '../../rules/common/dashboard';
import { type Action, instant, type Outcome, type Plan } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import type { Roll } from '../../rules/core/dice';
import { Form, type Values } from '../../rules/core/form';
import { counted } from '../../rules/core/numbers';
import { THIS_FIGHT } from '../../rules/core/remembering';
import { named } from '../../rules/core/workings';
import { withFighters } from '../outcome';
import { required } from '../refusal';
import { groupName } from './groups';

const SPREADS = [
  { id: 'spread', label: 'Spread', note: 'over the party' },
  { id: 'one', label: 'All at one' },
];

/** What was set for the first shot alone, since it depends on who shoots and at whom. */
const NOT_SHARED = ['target', 'stance', 'luck'];

interface Aimed extends Plan {
  at?: Fighter | undefined;
}

interface Deed {
  by: Fighter;
  outcome: Outcome;
}

export function groupAttack(scene: Scene, members: Fighter[]): Action {
  return {
    id: 'group-attack',
    label: 'Attack',
    note: `all ${members.length}`,
    needs: 'consciousness',
    plan: (form) => planAttack(scene, members, form),
  };
}

/** Everyone in the group lets their go pass, or the rest of the turn. */
export function groupWait(scene: Scene, members: Fighter[], id: 'next' | 'pass'): Action {
  const label = id === 'next' ? 'Next' : (findAction(scene, id)?.label ?? '');
  const wait = (own: Scene): Outcome =>
    required(findAction(own, id))
      .plan(new Form())
      .resolve(() => 0);
  const outcome = (): Outcome => ({
    ...joined(inTurn(scene, members, wait)),
    summary: label,
    details: [],
    workings: undefined,
  });
  const note = `all ${members.length}`;
  return { ...instant(`group-${id}`, label, outcome), note, needs: 'consciousness' };
}

function planAttack(scene: Scene, members: Fighter[], form: Form): Plan {
  const field = { id: 'spread', label: 'Targets', choices: SPREADS, remember: THIS_FIGHT };
  const isSpread = foesIn(scene).length > 1 && form.choose(field).id === 'spread';
  const first = ACTIONS.attack(scene).plan(form);
  const [target = { id: 'none' }] = form.picked.target?.choices ?? [];
  const [weapon] = form.picked.weapon?.choices ?? [];
  const kept = Object.entries(form.settings).filter(([id]) => !NOT_SHARED.includes(id));
  const shared: Values = { ...Object.fromEntries(kept), ...(weapon && { weapon: weapon.id }) };

  const plansOf = (own: Scene, index: number): Aimed[] => {
    const foes = foesIn(own).map(({ id }) => id);
    if (foes.length === 0 && foesIn(scene).length > 0) return [];
    const from = (Math.max(0, foes.indexOf(target.id)) + index) % foes.length;
    const spread = [...foes.slice(from), ...foes.slice(0, from)];
    const targets = isSpread && foes.length > 0 ? spread : [target.id];
    const given = own.actor.id === scene.actor.id ? { ...form.settings, ...shared } : shared;
    return targets.map((id) => ({
      ...ACTIONS.attack(own).plan(new Form({ ...given, target: id })),
      at: own.fighters.find((one) => one.id === id),
    }));
  };
  const canAny = members.some((actor, index) =>
    plansOf({ ...scene, actor }, index).some(({ refusal, remedy }) => !refusal || remedy),
  );
  return {
    ...first,
    subtitle: `with ${groupName(members.filter(({ id }) => id !== scene.actor.id))}`,
    refusal: canAny ? undefined : first.refusal,
    remedy: undefined,
    notes: [first.refusal ?? [], first.notes ?? []].flat(),
    resolve: (roll) =>
      joined(inTurn(scene, members, (own, index) => attackOf(own, plansOf(own, index), roll))),
  };
}

function foesIn(scene: Scene): Fighter[] {
  return scene.fighters.filter((one) => one.kind !== 'npc' && isAble(scene, one));
}

/** At the first target that can be attacked. One who is empty or jammed sees to that instead. */
function attackOf({ actor }: Scene, plans: Aimed[], roll: Roll): Outcome {
  const [first] = plans;
  if (!first) return { summary: 'No attack. Nobody is left standing.', changed: [] };
  const remedy = first.remedy && !first.remedy.refusal ? first.remedy.plan(new Form()) : undefined;
  const plan: Aimed | undefined = plans.find(({ refusal }) => !refusal) ?? remedy;
  if (!plan) return { summary: `No attack. ${first.refusal}`, changed: [] };
  const who = plan.at ? `${actor.name} at ${plan.at.name}` : actor.name;
  return plan.resolve((request) => roll({ ...request, label: `${who}: ${request.label}` }));
}

/** Each finds the fight as the one before has left it. */
function inTurn(
  scene: Scene,
  members: Fighter[],
  act: (own: Scene, index: number) => Outcome,
): Deed[] {
  let fight = scene;
  return members.flatMap(({ id }, index) => {
    const by = fight.fighters.find((one) => one.id === id);
    if (!by || !isAble(fight, by)) return [];
    const outcome = act({ ...fight, actor: by }, index);
    fight = withFighters(fight, outcome.changed);
    return [{ by, outcome }];
  });
}

function joined(deeds: Deed[]): Outcome {
  const outcomes = deeds.map(({ outcome }) => outcome);
  const seen = deeds.flatMap(({ by, outcome }) =>
    (outcome.seen ?? []).map((one) => ({ ...one, byId: by.id })),
  );
  const shots = deeds.flatMap(({ by, outcome }) =>
    (outcome.shots ?? []).map((one) => ({ ...one, byId: by.id })),
  );
  const wounds = seen.filter(({ result }) => result === 'wound').length;
  const news = [
    ...(wounds > 0 ? [counted(wounds, 'wound')] : []),
    ...(shots.length > 0 ? [`${shots.length} to be answered`] : []),
  ];
  return {
    who: groupName(deeds.map(({ by }) => by)),
    summary: `Attack: ${news.join(', ') || 'no wounds'}`,
    details: deeds.map(({ by, outcome }) => `${by.name}: ${outcome.summary}`),
    workings: deeds.flatMap(({ by, outcome: { workings = [] } }) =>
      workings.map((working) => named(`${by.name}: ${working.label}`, working)),
    ),
    changed: outcomes.flatMap(({ changed }) => changed),
    clock: Object.assign({}, ...outcomes.map(({ clock }) => clock)),
    seen,
    shots,
  };
}
