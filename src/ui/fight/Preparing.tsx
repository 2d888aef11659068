import type { VNode } from 'preact';
import { nameOf } from '../../encounter/character';
import { DAMAGE_RULES, TURN_ORDERS } from '../../rules/catalogue';
import { renameEncounter, start } from '../../store/encounters';
import type { Refereed } from '../../store/scenes';
import { go } from '../app/route';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { TextField } from '../parts/TextField';
import { EncounterMenu, OrderScreenButton } from './EncounterMenu';
import { FightCorner } from './FightHeader';
import { Roster } from './Roster';

export function Preparing(refereed: Refereed): VNode {
  const { encounter, fight } = refereed;
  const { id } = encounter;
  const isEmpty = fight.fighters.length === 0;
  const dock = (
    <div class="buttons main">
      <Button look={isEmpty ? 'primary' : undefined} onClick={() => go('add')}>
        Add combatants
      </Button>
      {!isEmpty && (
        <Button look="primary" onClick={() => run(start(id))}>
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
      <div class="card">
        <TextField
          label="Encounter"
          value={encounter.name}
          onChange={(name) => run(renameEncounter(id, name))}
        />
      </div>
      <OrderScreenButton {...refereed} />
      {isEmpty && <p class="card">Nobody is here yet. Add the party and some NPCs.</p>}
      <Roster {...refereed} />
      <EncounterMenu encounter={encounter} />
    </Screen>
  );
}
