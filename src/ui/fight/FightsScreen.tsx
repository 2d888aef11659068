import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../game/character';
import type { Intent } from '../../game/commands';
import type { Encounter } from '../../game/encounter';
import { LISTS } from '../../game/log';
import type { DamageRulesId } from '../../rules/contracts/table';
import { counted } from '../../rules/core/numbers';
import { DAMAGE_RULES, startersFor } from '../../rules/registry';
import { useLoaded } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { go, replaceWith } from '../app/route';
import { run } from '../app/run';
import { useTable } from '../app/useTable';
import { keepStorage } from '../device/install';
import { JoinedBoards } from '../links/JoinedBoards';
import { Button, SignButton } from '../parts/Button';
import { Card } from '../parts/Card';
import { MenuLink } from '../parts/MenuLink';
import { OtherRules } from '../parts/RulesChoice';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';

function showFight(): void {
  keepStorage();
  replaceWith('fight');
}

export function FightsScreen(): VNode {
  const { encounters } = useSnapshot();
  const [table, tryRules] = useTable();
  const listed = [...encounters.values()].sort(
    (a, b) =>
      Number(a.stage === 'ended') - Number(b.stage === 'ended') || a.name.localeCompare(b.name),
  );
  return (
    <Screen
      title="Fights"
      subtitle={DAMAGE_RULES[table.damage].name}
      corner={<UndoButtons of={LISTS.fights} />}
      dock={<Starts damage={table.damage} />}
    >
      {listed.length === 0 ? (
        <section class="card lead">
          <h2>Referee a whole fight from one screen</h2>
          <p>
            It keeps the order of play, rolls for the NPCs and tracks their wounds. Players need no
            link to take part: they call out their numbers.
          </p>
        </section>
      ) : (
        <Card title="Your encounters">
          <ul class="list">
            {listed.map((encounter) => (
              <EncounterRow key={encounter.id} encounter={encounter} />
            ))}
          </ul>
        </Card>
      )}
      <JoinedBoards />
      <ul class="card list">
        <MenuLink
          path="receive"
          title="Scan or paste a link"
          note="To take part in a referee’s encounter"
        />
      </ul>
      <OtherRules value={table.damage} onChange={tryRules} />
    </Screen>
  );
}

function Starts({ damage }: { damage: DamageRulesId }): VNode {
  const starters = useLoaded(() => startersFor(damage), damage);
  const [isBusy, setBusy] = useState(false);
  const begin = async (intent: Intent): Promise<void> => {
    setBusy(true);
    setBusy(await run(intent, showFight));
  };
  return (
    <div class="buttons main">
      <Button
        disabled={isBusy || !starters}
        onClick={() => starters && begin({ type: 'sampleFight', starters, damage })}
      >
        Sample fight
      </Button>
      <Button
        disabled={isBusy}
        look="primary"
        onClick={() => begin({ type: 'createEncounter', damage })}
      >
        New encounter
      </Button>
    </div>
  );
}

function EncounterRow({ encounter }: { encounter: Encounter }): VNode {
  const { id, stage, clock, seats } = encounter;
  const stages = {
    preparing: 'Prepared',
    fighting: `Turn ${clock.turn}`,
    ended: 'Ended',
  };
  const open = (): void => {
    if (stage === 'ended') go(`summary/${id}`);
    else run({ type: 'openFight', id }, showFight);
  };
  return (
    <li>
      <button type="button" class="item" onClick={open}>
        <b>{nameOf(encounter)}</b>{' '}
        <span class="note">
          {stages[stage]}
          {stage !== 'ended' && ` · ${counted(seats.length, 'combatant')}`}
        </span>
      </button>
      {stage === 'ended' && <Button onClick={() => go(`share/board/${id}`)}>Tell players</Button>}
      {stage !== 'ended' && (
        <Button onClick={() => run({ type: 'copyEncounter', id }, showFight)}>Copy</Button>
      )}
      <SignButton
        sign="×"
        name={`Delete ${nameOf(encounter)}`}
        onClick={() => run({ type: 'deleteEncounter', id })}
      />
    </li>
  );
}
