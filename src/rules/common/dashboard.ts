import type { Action, Outcome } from '../contracts/action';
import { asTheyStood, withCondition } from '../contracts/fighter';
import type { Panel, Scene, WeaponInHand } from '../contracts/scene';
import type { Body, Figure, Status, Track } from '../core/shapes';
import { ifAble } from './able';
import { effectPanels } from './boosts';
import { turnPassed } from './effects';
import { type LuckPool, luckPool } from './luck';

/** All that one fighter sees and can do. */
export interface Dashboard {
  status: Status;
  figures: Figure[];
  body: Body;
  tracks: { track: Track; mark: Action }[];
  luck: LuckPool;
  turn: Panel;
  weapons: WeaponInHand[];
  panels: Panel[];
  initiative: Action;
  next: Action;
  attack: Action;
  takeHit: Action;
  upkeep: Action | undefined;
}

/** The actions whose ids the contracts fix. */
export const ACTIONS = {
  attack: (scene: Scene): Action => deed(scene, scene.damage.attack(acting(scene))),
  hit: (scene: Scene): Action => scene.damage.takeHit(scene),
  initiative: (scene: Scene): Action => deed(scene, scene.order.initiative(atInitiative(scene))),
  next: (scene: Scene): Action => deed(scene, scene.order.next(acting(scene))),
  tended: (scene: Scene): Action | undefined => scene.damage.tended?.(scene),
  upkeep: (scene: Scene): Action | undefined => scene.damage.upkeep(scene),
};

export function dashboardOf(scene: Scene): Dashboard {
  const { damage, table, actor } = scene;
  return {
    status: damage.status(actor, table),
    figures: damage.figures(scene),
    body: damage.body(actor, table),
    tracks: damage.tracks(scene),
    luck: luckPool(scene),
    turn: turnPanel(scene),
    weapons: weaponsOf(scene),
    panels: panelsOf(scene),
    initiative: ACTIONS.initiative(scene),
    next: ACTIONS.next(scene),
    attack: ACTIONS.attack(scene),
    takeHit: ACTIONS.hit(scene),
    upkeep: ACTIONS.upkeep(scene),
  };
}

/** Every stored tap comes through here, so it builds no more than it must. */
export function findAction(scene: Scene, id: string): Action | undefined {
  if (Object.hasOwn(ACTIONS, id)) return ACTIONS[id as keyof typeof ACTIONS](scene);
  for (const action of otherActions(scene)) if (action.id === id) return action;
  return undefined;
}

/** The most tapped come first, and each part is built only when it is reached. */
export function* otherActions(scene: Scene): Generator<Action> {
  for (const { mark } of scene.damage.tracks(scene)) yield mark;
  const { spend, regain, refill } = luckPool(scene);
  yield* [spend, regain, refill];
  yield* turnPanel(scene).actions ?? [];
  for (const { reload } of weaponsOf(scene)) if (reload) yield reload;
  for (const { actions = [] } of panelsOf(scene)) yield* actions;
  for (const { actions = [] } of downtimeOf(scene)) yield* actions;
}

export function downtimeOf(scene: Scene): Panel[] {
  const panels = scene.damage.downtime?.(scene) ?? [];
  return panels.map((panel) => withActions(panel, (action) => ifAble(scene, action)));
}

export function turnPanel(scene: Scene): Panel {
  return withActions(scene.order.panel(acting(scene)), (action) => deed(scene, action));
}

function weaponsOf(scene: Scene): WeaponInHand[] {
  return scene.damage
    .weapons(scene)
    .map((weapon) => ({ ...weapon, reload: weapon.reload && deed(scene, weapon.reload) }));
}

function panelsOf(scene: Scene): Panel[] {
  const panels = [...scene.damage.panels(scene), ...effectPanels(scene)];
  return panels.map((panel) => withActions(panel, (action) => ifAble(scene, action)));
}

/** A lone player's turn passes when they roll for the next. */
function atInitiative(scene: Scene): Scene {
  return scene.id ? scene : { ...scene, actor: turnPassed(scene.actor) };
}

function acting(scene: Scene): Scene {
  return { ...scene, actor: asTheyStood(scene.actor) };
}

function deed(scene: Scene, action: Action): Action {
  return keepWounds(scene, ifAble(scene, { needs: 'consciousness', ...action }));
}

function withActions(panel: Panel, change: (action: Action) => Action): Panel {
  return { ...panel, actions: (panel.actions ?? []).map(change) };
}

/** One who acts as they stood before a simultaneous hit still ends up with that hit's wounds. */
function keepWounds({ actor }: Scene, action: Action): Action {
  if (!actor.stood) return action;
  const { wounds } = actor.condition;
  const wounded = (outcome: Outcome): Outcome => ({
    ...outcome,
    changed: outcome.changed.map((fighter) =>
      fighter.id === actor.id && fighter.condition.wounds === actor.stood
        ? withCondition(fighter, { wounds })
        : fighter,
    ),
  });
  return {
    ...action,
    plan(form) {
      const plan = action.plan(form);
      return { ...plan, resolve: (roll) => wounded(plan.resolve(roll)) };
    },
  };
}
