import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../game/character';
import type { Encounter } from '../../game/encounter';
import { summaryOf } from '../../game/referee/summary';
import { MAX_AWARD } from '../../game/schemas';
import { useSnapshot } from '../app/phone';
import { go, replaceWith, type ScreenProps } from '../app/route';
import { run } from '../app/run';
import { CopyButton } from '../links/CopyButton';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { NumberField } from '../parts/NumberField';
import { Screen } from '../parts/Screen';
import { UndoButtons } from '../parts/UndoButtons';
import { FightScreen } from './FightScreen';

/** `#/summary/<encounter>`. If the ending is undone, the fight is back. */
export function SummaryScreen({ route }: ScreenProps): VNode {
  const encounter = useSnapshot().encounters.get(route.parts[0] ?? '');
  if (encounter?.stage !== 'ended') return <FightScreen />;
  const { id, notes, ending } = encounter;
  const text = summaryOf(encounter);
  const runAgain = (): unknown => run({ type: 'copyEncounter', id }, () => replaceWith('fight'));
  const dock = (
    <div class="buttons main">
      <Button onClick={() => go('fights')}>All encounters</Button>
      {ending && (
        <Button look="primary" onClick={runAgain}>
          Run it again
        </Button>
      )}
    </div>
  );
  return (
    <Screen title={nameOf(encounter)} subtitle="Ended" corner={<UndoButtons of={id} />} dock={dock}>
      <Card title="Who did what">
        <p class="lines">{text}</p>
        <CopyButton text={text} label="Copy for the chat" />
      </Card>
      <Awards encounter={encounter} />
      {notes && (
        <Card title="Your notes">
          <p class="lines">{notes}</p>
        </Card>
      )}
      <div class="buttons">
        <Button onClick={() => go(`log/${id}`)}>Log</Button>
        <Button onClick={() => go(`share/board/${id}`)}>Tell players</Button>
      </div>
    </Screen>
  );
}

function Awards({ encounter }: { encounter: Encounter }): VNode | null {
  const { characters } = useSnapshot();
  const [awards, setAwards] = useState<Record<string, number>>({});
  // Under the names that they had in the fight, which tell namesakes apart.
  const players = (encounter.ending ?? []).filter(
    ({ id }) => characters.get(id)?.sheet.family === 'cyberpunk',
  );
  if (encounter.awards || players.length === 0) return null;
  const hasGuests = players.some(({ id }) => characters.get(id)?.kind === 'guest');
  return (
    <Card title="Improvement points">
      {players.map((player) => (
        <NumberField
          key={player.id}
          label={player.name}
          value={awards[player.id] ?? 0}
          min={0}
          max={MAX_AWARD}
          onChange={(points) => setAwards({ ...awards, [player.id]: points })}
        />
      ))}
      {hasGuests && <p class="note">A player’s phone adds theirs when it next gets the board.</p>}
      <Button
        disabled={!Object.values(awards).some(Boolean)}
        onClick={() => run({ type: 'awardPoints', id: encounter.id, awards })}
      >
        Hand out IP
      </Button>
    </Card>
  );
}
