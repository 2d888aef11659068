// All that Play has no room for. It is loaded when it is first opened.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Situation } from '../../game/scenes';
import type { Dashboard } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import type { WeaponInHand } from '../../rules/contracts/scene';
import { DAMAGE_RULES, DAMAGE_RULES_IDS } from '../../rules/registry';
import { lazy } from '../app/lazy';
import { ActionButton, take } from '../parts/ActionButton';
import { PanelCard, without } from '../parts/PanelCard';
import { reveal } from '../parts/reveal';
import { atHand } from './TurnBanner';

const RestOfTurn = lazy(async () => (await import('../live/PlayersGo')).RestOfTurn);

interface Props {
  situation: Situation;
  board: Dashboard;
  /** Those that are not in hand. */
  weapons: WeaponInHand[];
  /** Those that are in view already. */
  triggers: Action[];
}

export function Rest({ situation: { scene, joined }, board, weapons, triggers }: Props): VNode {
  const { actor, table } = scene;
  const actorId = actor.id;
  const { turn, luck } = board;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(root.current?.parentElement ?? null), []);
  const keptApart = DAMAGE_RULES_IDS.filter(
    (id) => id !== table.damage && id in actor.condition.wounds,
  );
  const panels = [
    ...board.panels.map((panel) => ({
      ...without(panel, triggers),
      figures: panel.figures?.filter((one) => one !== panel.headline) ?? [],
    })),
    { title: 'Luck', actions: luck.left < luck.full ? [luck.refill] : [] },
  ];
  return (
    <div class="stack rest" ref={root}>
      {joined ? (
        <RestOfTurn joined={joined} scene={scene} />
      ) : (
        <PanelCard
          actorId={actorId}
          panel={without({ ...turn, steps: [], note: undefined }, atHand(turn))}
        />
      )}
      {panels.map((panel) => (
        <PanelCard key={panel.title} actorId={actorId} panel={panel} />
      ))}
      {weapons.length > 0 && <Weapons actorId={actorId} weapons={weapons} attack={board.attack} />}
      {keptApart.map((id) => (
        <p key={id} class="note">
          The track under {DAMAGE_RULES[id].name} is kept apart, and comes back with those rules.
        </p>
      ))}
    </div>
  );
}

function Weapons(props: { actorId: string; weapons: WeaponInHand[]; attack: Action }): VNode {
  const { actorId, weapons, attack } = props;
  return (
    <ul class="card list">
      {weapons.map(({ id, name, summary, reload }) => (
        <li key={id}>
          <button type="button" class="item" onClick={() => take(actorId, attack, { weapon: id })}>
            <b>{name}</b> <span class="note">{summary}</span>
          </button>
          {reload && <ActionButton actorId={actorId} action={reload} />}
        </li>
      ))}
    </ul>
  );
}
