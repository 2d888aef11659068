import type { VNode } from 'preact';
import { type Encounter, seatOf } from '../../game/encounter';
import { dashboardOf } from '../../rules/common/dashboard';
import type { Scene } from '../../rules/contracts/scene';
import { go } from '../app/route';
import { run } from '../app/run';
import { ActionButtons } from '../parts/ActionButton';
import { Button } from '../parts/Button';

/** What the referee can do with one combatant, in or out of their turn. */
export function SeatDrawer({ encounter, scene }: { encounter: Encounter; scene: Scene }): VNode {
  const { id, kind } = scene.actor;
  const seat = { encounterId: encounter.id, id };
  const isHidden = seatOf(encounter, id)?.hidden ?? false;
  const { attack, takeHit, upkeep, turn, weapons } = dashboardOf(scene);
  const reloads = weapons.flatMap(({ name, reload }) =>
    reload ? [{ ...reload, label: `Reload ${name}` }] : [],
  );
  const actions = [
    attack,
    takeHit,
    ...(upkeep ? [upkeep] : []),
    ...reloads,
    ...(turn.actions ?? []),
  ];
  return (
    <div class="drawer">
      {encounter.stage === 'fighting' && <ActionButtons actorId={id} actions={actions} />}
      <div class="chips">
        <Button look="chip" onClick={() => go(`play/${id}`)}>
          Wounds and rolls
        </Button>
        <Button look="chip" onClick={() => go(`sheet/${id}`)}>
          Edit
        </Button>
        {kind === 'npc' && (
          <Button
            look="chip"
            onClick={() => run({ type: 'setHidden', ...seat, hidden: !isHidden })}
          >
            {isHidden ? 'Reveal' : 'Hide'}
          </Button>
        )}
        <Button look="chip" onClick={() => run({ type: 'copyCharacter', id, kind: 'template' })}>
          Make a template
        </Button>
        <Button look="chip" onClick={() => run({ type: 'unseat', ...seat })}>
          Remove
        </Button>
      </div>
    </div>
  );
}
