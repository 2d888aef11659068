import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, nameOf } from '../../encounter/character';
import { MAX_SEATS, seatOf } from '../../encounter/encounter';
import { familyOf } from '../../rules/catalogue';
import { counted } from '../../rules/core/numbers';
import type { Starter } from '../../rules/guide';
import { openEncounter, type Refereed, readFight } from '../../store/scenes';
import { seatCharacters, seatCopies } from '../../store/seats';
import { useLoaded } from '../app/lazy';
import { goBack } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { startersFor } from '../characters/create';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { ConfirmButton } from '../parts/ConfirmButton';
import { NumberField } from '../parts/NumberField';
import { Screen } from '../parts/Screen';
import { Switch } from '../parts/Switch';
import { UndoButtons } from '../parts/UndoButtons';
import { FightsScreen } from './FightsScreen';
import { QuickCombatant } from './QuickCombatant';

export function AddScreen(): VNode | null {
  const view = useLive(async (reader) => {
    const encounter = await openEncounter(reader);
    return {
      refereed: encounter && { encounter, fight: await readFight(reader, encounter) },
      players: [...(await reader.characters('player')), ...(await reader.characters('guest'))],
      templates: await reader.characters('template'),
    };
  });
  if (!view) return null;
  if (!view.refereed) return <FightsScreen />;

  const { encounter, fight } = view.refereed;
  const suits = ({ sheet }: Character): boolean => sheet.family === familyOf(fight.table);
  const absent = view.players.filter((player) => suits(player) && !seatOf(encounter, player.id));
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
      corner={<UndoButtons />}
      dock={done}
    >
      <Npcs {...view.refereed} own={view.templates.filter(suits)} />
      {absent.length > 0 && <Players encounterId={encounter.id} absent={absent} />}
    </Screen>
  );
}

function Players({ encounterId, absent }: { encounterId: string; absent: Character[] }): VNode {
  const party = absent.filter((player) => player.party);
  const add = (players: Character[]): void => {
    run(
      seatCharacters(
        encounterId,
        players.map(({ id }) => id),
      ),
    );
  };
  return (
    <Card title="Stored characters">
      {party.length > 0 && (
        <Button note={party.map(nameOf).join(', ')} onClick={() => add(party)}>
          Add the standing party
        </Button>
      )}
      <div class="chips">
        {absent.map((player) => (
          <Button key={player.id} look="chip" onClick={() => add([player])}>
            + {nameOf(player)}
          </Button>
        ))}
      </div>
      {party.length === 0 && (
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
  if (!starters) return null;
  const addNpcs = ({ sheet, ...template }: Starter): void => {
    run(
      seatCopies(encounter.id, {
        starter: { name: nameOf(template), sheet },
        count,
        hidden,
        kind: 'npc',
      }),
    );
  };
  const addPlayer = (starter: Starter): void => {
    run(seatCopies(encounter.id, { starter, count: 1, hidden: false, kind: 'player' }));
  };
  return (
    <>
      <Card title="NPCs" note="each a numbered copy">
        <NumberField
          label="How many"
          value={count}
          min={1}
          max={MAX_SEATS}
          keypad
          onChange={setCount}
        />
        <Switch label="Hidden from the players" on={hidden} onChange={setHidden} />
        <div class="chips">
          {[...starters.templates, ...own].map((template, index) => (
            <ConfirmButton key={index} look="chip" onClick={() => addNpcs(template)}>
              + {nameOf(template)}
              {count > 1 && ` × ${count}`}
            </ConfirmButton>
          ))}
        </div>
      </Card>
      <QuickCombatant starters={starters} onNpc={addNpcs} onPlayer={addPlayer} />
    </>
  );
}
