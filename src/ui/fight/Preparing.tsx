import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import type { Refereed } from '../../game/scenes';
import { DAMAGE_RULES, TURN_ORDERS } from '../../rules/registry';
import { go } from '../app/route';
import { run } from '../app/run';
import { useEdits } from '../app/useEdits';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { TextField } from '../parts/TextField';
import { BigScreenButton, EncounterMenu, OrderScreenButton } from './EncounterMenu';
import { FightCorner } from './FightHeader';
import { ForTheReferee } from './ForTheReferee';
import { Roster } from './Roster';

export function Preparing(refereed: Refereed): VNode {
  const { fight } = refereed;
  const [encounter, edit] = useEdits(refereed.encounter, { kind: 'encounters' });
  const { id } = encounter;
  const isEmpty = fight.fighters.length === 0;
  const dock = (
    <div class="buttons main">
      <Button look={isEmpty ? 'primary' : undefined} onClick={() => go('add')}>
        Add combatants
      </Button>
      {!isEmpty && (
        <Button look="primary" shortcut="N" onClick={() => run({ type: 'start', id })}>
          Start
        </Button>
      )}
    </div>
  );
  return (
    <Screen
      title={nameOf(encounter)}
      subtitle={`${DAMAGE_RULES[fight.table.damage].name} · ${TURN_ORDERS[fight.table.order].name}`}
      corner={<FightCorner id={encounter.id} />}
      dock={dock}
    >
      <ForTheReferee {...refereed} />
      <div class="card">
        <TextField
          label="Encounter"
          value={encounter.name}
          onChange={(name) => edit('Renamed the encounter', (old) => ({ ...old, name }))}
        />
      </div>
      <OrderScreenButton {...refereed} />
      {isEmpty && <p class="card">Nobody is here yet. Add the party and some NPCs.</p>}
      <Roster {...refereed} />
      <EncounterMenu encounter={encounter}>
        <BigScreenButton id={id} />
      </EncounterMenu>
    </Screen>
  );
}
