import type { VNode } from 'preact';
import { type Encounter, seatOf } from '../../game/encounter';
import { namesakesOf } from '../../game/referee/groups';
import { withSeat } from '../../game/roster';
import { effectPanels } from '../../rules/common/boosts';
import { dashboardOf } from '../../rules/common/dashboard';
import type { Scene } from '../../rules/contracts/scene';
import { actionPath, go } from '../app/route';
import { run } from '../app/run';
import { useEdits } from '../app/useEdits';
import { ActionButtons } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { TextField } from '../parts/TextField';

/** What the referee can do with one combatant, in or out of their turn. */
export function SeatDrawer({ encounter, scene }: { encounter: Encounter; scene: Scene }): VNode {
  const { id, kind } = scene.actor;
  const seat = { encounterId: encounter.id, id };
  const [edited, edit] = useEdits(encounter, { kind: 'encounters' });
  const { hidden: isHidden = false, group, note = '' } = seatOf(edited, id) ?? {};
  const ids = namesakesOf(scene).map((npc) => npc.id);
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
    ...effectPanels(scene).flatMap((panel) => panel.actions ?? []),
  ];
  return (
    <div class="drawer">
      {encounter.stage === 'fighting' && <ActionButtons actorId={id} actions={actions} />}
      <div class="chips">
        {encounter.stage === 'fighting' && (
          <Button look="chip" onClick={() => go(actionPath(id, 'condition'))}>
            Add a condition
          </Button>
        )}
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
        {(group || ids.length > 1) && (
          <Button
            look="chip"
            onClick={() =>
              run({
                type: 'setGroup',
                encounterId: encounter.id,
                ids: group ? [id] : ids,
                isGroup: !group,
              })
            }
          >
            {group ? 'Leave the group' : 'Group with namesakes'}
          </Button>
        )}
        <Button look="chip" onClick={() => run({ type: 'copyCharacter', id, kind: 'template' })}>
          Make a template
        </Button>
        <Button look="chip" onClick={() => run({ type: 'unseat', ...seat })}>
          Remove
        </Button>
      </div>
      <TextField
        label="Private note"
        value={note}
        onChange={(typed) =>
          edit(`Noted on ${scene.actor.name}`, (old) => withSeat(old, id, { note: typed }))
        }
      />
    </div>
  );
}
