import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../encounter/character';
import type { Encounter } from '../../encounter/encounter';
import { DAMAGE_RULES } from '../../rules/catalogue';
import { counted } from '../../rules/core/numbers';
import type { DamageRulesId } from '../../rules/table';
import type { Gesture } from '../../store/commit';
import { createEncounter, deleteEncounter, openFight } from '../../store/encounters';
import { sampleFight } from '../../store/sample-fight';
import { useLoaded } from '../app/lazy';
import { go, replaceWith } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { useTable } from '../app/useTable';
import { startersFor } from '../characters/create';
import { keepStorage } from '../device/keepStorage';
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

export function FightsScreen(): VNode | null {
  const encounters = useLive((reader) => reader.all('encounters'));
  const [table, tryRules] = useTable();
  if (!encounters || !table) return null;
  const listed = encounters.toSorted(
    (a, b) =>
      Number(a.stage === 'ended') - Number(b.stage === 'ended') || a.name.localeCompare(b.name),
  );
  return (
    <Screen
      title="Fights"
      subtitle={DAMAGE_RULES[table.damage].name}
      corner={<UndoButtons />}
      dock={<Starts damage={table.damage} />}
    >
      {listed.length === 0 ? (
        <section class="card lead">
          <h2>Referee a whole fight from this phone</h2>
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
  const begin = async (gesture: Gesture): Promise<void> => {
    setBusy(true);
    setBusy(await run(gesture, showFight));
  };
  return (
    <div class="buttons main">
      <Button
        disabled={isBusy || !starters}
        onClick={() => starters && begin(sampleFight(starters, damage))}
      >
        Sample fight
      </Button>
      <Button disabled={isBusy} look="primary" onClick={() => begin(createEncounter(damage))}>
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
    ended: 'Ended · open its log',
  };
  const open = (): void => {
    if (stage === 'ended') go(`log/${id}`);
    else run(openFight(id), showFight);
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
      <SignButton
        sign="×"
        name={`Delete ${nameOf(encounter)}`}
        onClick={() => run(deleteEncounter(id))}
      />
    </li>
  );
}
