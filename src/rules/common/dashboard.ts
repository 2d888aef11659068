import type { Action, Outcome } from '../contracts/action';
import { asTheyStood, withCondition } from '../contracts/fighter';
import type { Panel, Scene, WeaponInHand } from '../contracts/scene';
import type { Figure, Status, Track } from '../core/shapes';
import { ifAble } from './able';
import { type LuckPool, luckPool } from './luck';

/** All that one fighter sees and can do. */
export interface Dashboard {
  status: Status;
  figures: Figure[];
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

export function dashboardOf(scene: Scene): Dashboard {
  const { damage, order, table, actor } = scene;
  const acting = { ...scene, actor: asTheyStood(actor) };
  const deed = (action: Action): Action =>
    keepWounds(scene, ifAble(scene, { needs: 'consciousness', ...action }));
  return {
    status: damage.status(actor, table),
    figures: damage.figures(scene),
    tracks: damage.tracks(scene),
    luck: luckPool(scene),
    turn: withActions(order.panel(acting), deed),
    weapons: damage
      .weapons(scene)
      .map((weapon) => ({ ...weapon, reload: weapon.reload && deed(weapon.reload) })),
    panels: damage
      .panels(scene)
      .map((panel) => withActions(panel, (action) => ifAble(scene, action))),
    initiative: deed(order.initiative(scene)),
    next: deed(order.next(acting)),
    attack: deed(damage.attack(acting)),
    takeHit: damage.takeHit(scene),
    upkeep: damage.upkeep(scene),
  };
}

export function actionsOf(scene: Scene): Action[] {
  const board = dashboardOf(scene);
  const actions = [
    board.attack,
    board.takeHit,
    board.initiative,
    board.next,
    board.upkeep,
    board.luck.spend,
    board.luck.regain,
    board.luck.refill,
    ...board.tracks.map(({ mark }) => mark),
    ...board.weapons.map(({ reload }) => reload),
    ...[board.turn, ...board.panels].flatMap((panel) => panel.actions ?? []),
  ];
  return actions.filter((action) => action !== undefined);
}

export function findAction(scene: Scene, id: string): Action | undefined {
  return actionsOf(scene).find((action) => action.id === id);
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
