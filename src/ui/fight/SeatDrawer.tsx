import type { VNode } from 'preact';
import { type Encounter, seatOf } from '../../encounter/encounter';
import { dashboardOf } from '../../rules/dashboard';
import type { Scene } from '../../rules/scene';
import { copyCharacter } from '../../store/characters';
import { setHidden, unseat } from '../../store/seats';
import { go } from '../app/route';
import { run } from '../app/run';
import { ActionButtons } from '../parts/ActionButton';
import { Button } from '../parts/Button';

/** What the referee can do with one combatant, in or out of their turn. */
export function SeatDrawer({ encounter, scene }: { encounter: Encounter; scene: Scene }): VNode {
  const { id, kind } = scene.actor;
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
          <Button look="chip" onClick={() => run(setHidden(encounter.id, id, !isHidden))}>
            {isHidden ? 'Reveal' : 'Hide'}
          </Button>
        )}
        <Button look="chip" onClick={() => run(copyCharacter(id, 'template'))}>
          Make a template
        </Button>
        <Button look="chip" onClick={() => run(unseat(encounter.id, id))}>
          Remove
        </Button>
      </div>
    </div>
  );
}
