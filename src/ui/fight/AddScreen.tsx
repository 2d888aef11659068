import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../game/character';
import { seatOf } from '../../game/encounter';
import { makeNpcs, type NpcKind } from '../../game/referee/npcs';
import { openRefereed, type Refereed } from '../../game/scenes';
import { MAX_SEATS } from '../../game/schemas';
import { charactersOf } from '../../game/snapshot';
import type { Sheet } from '../../rules/contracts/fighter';
import type { Starter } from '../../rules/contracts/guide';
import type { Threat } from '../../rules/contracts/npc';
import { counted } from '../../rules/core/numbers';
import { familyOf, startersFor } from '../../rules/registry';
import { fairDie } from '../../store/random';
import { lazy, useLoaded } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { goBack } from '../app/route';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { NumberField } from '../parts/NumberField';
import { Screen } from '../parts/Screen';
import { Switch } from '../parts/Switch';
import { UndoButtons } from '../parts/UndoButtons';
import { FightsScreen } from './FightsScreen';
import { NpcMaker } from './NpcMaker';
import { QuickCombatant } from './QuickCombatant';
import { Templates } from './Templates';

const PastedNpcs = lazy(async () => (await import('../import/PastedNpcs')).PastedNpcs);

export function AddScreen(): VNode {
  const snapshot = useSnapshot();
  const refereed = openRefereed(snapshot);
  if (!refereed) return <FightsScreen />;

  const { encounter, fight } = refereed;
  const suited = (kind: Character['kind']): Character[] =>
    charactersOf(snapshot, kind).filter(({ sheet }) => sheet.family === familyOf(fight.table));
  const players = [...suited('player'), ...suited('guest')];
  const absent = players.filter(({ id }) => !seatOf(encounter, id));
  const party = absent.filter((player) => player.party);
  const seat = (joining: Character[]): void => {
    run({ type: 'seatCharacters', encounterId: encounter.id, ids: joining.map(({ id }) => id) });
  };
  const done = (
    <Button
      look="primary"
      note={`${counted(encounter.seats.length, 'combatant')} so far`}
      onClick={() => goBack('fight')}
    >
      Done
    </Button>
  );
  return (
    <Screen
      title="Add combatants"
      subtitle={nameOf(encounter)}
      corner={<UndoButtons of={encounter.id} />}
      dock={done}
    >
      {party.length > 0 && (
        <Button note={party.map(nameOf).join(', ')} onClick={() => seat(party)}>
          Add the standing party
        </Button>
      )}
      <Npcs {...refereed} own={suited('template')} />
      {absent.length > 0 && <Players absent={absent} onAdd={(player) => seat([player])} />}
    </Screen>
  );
}

function Players({
  absent,
  onAdd,
}: {
  absent: Character[];
  onAdd: (player: Character) => void;
}): VNode {
  return (
    <Card title="Player characters">
      <div class="chips">
        {absent.map((player) => (
          <Button key={player.id} look="chip" onClick={() => onAdd(player)}>
            <span class="name">
              + {nameOf(player)}
              {player.kind === 'guest' && ', from their phone'}
            </span>
          </Button>
        ))}
      </div>
      {!absent.some(({ party }) => party) && (
        <p class="note">
          A standing party is added in one tap. Choose it under More, in “Characters”.
        </p>
      )}
    </Card>
  );
}

function Npcs({ encounter, fight, own }: Refereed & { own: Starter[] }): VNode | null {
  const starters = useLoaded(() => startersFor(fight.table.damage));
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const [isGroup, setGroup] = useState(false);
  const [isPasting, setPasting] = useState(false);
  if (!starters) return null;
  const copies = { type: 'seatCopies', encounterId: encounter.id } as const;
  const addNpcs = (template: Starter, sheets: Sheet[] = []): void => {
    const starter = { ...template, name: nameOf(template) };
    run({ ...copies, starter, sheets, count, hidden, isGroup, kind: 'npc' });
  };
  const make = (kind: NpcKind, threat: Threat): void => {
    // A group shares a row, so its members share their numbers.
    const sheets = makeNpcs(starters, { kind, threat, count: isGroup ? 1 : count }, fairDie);
    if (sheets[0]) addNpcs({ name: kind.name, sheet: sheets[0] }, sheets);
  };
  const addPlayer = (starter: Starter): void => {
    run({ ...copies, starter, count: 1, hidden: false, kind: 'player' });
  };
  return (
    <>
      <div class="card">
        <NumberField
          label="How many"
          value={count}
          min={1}
          max={MAX_SEATS}
          keypad
          onChange={setCount}
        />
        <Switch label="Hidden from the players" on={hidden} onChange={setHidden} />
        {count > 1 && <Switch label="Act as one group" on={isGroup} onChange={setGroup} />}
      </div>
      {isPasting ? (
        <PastedNpcs
          encounterId={encounter.id}
          family={familyOf(fight.table)}
          hidden={hidden}
          onClose={() => setPasting(false)}
        />
      ) : (
        <Button onClick={() => setPasting(true)}>Paste a stat block</Button>
      )}
      <NpcMaker onMake={make} />
      <Templates
        fight={fight}
        templates={[...starters.templates, ...own]}
        count={count}
        onAdd={addNpcs}
      />
      <QuickCombatant starters={starters} onNpc={addNpcs} onPlayer={addPlayer} />
    </>
  );
}
