import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { relayName } from '../../../exchange/invitation';
import { nameOf } from '../../../game/character';
import { Refusal } from '../../../game/refusal';
import type { Board } from '../../../game/sharing/board';
import { isRivals } from '../../../game/sharing/editions';
import { type Door, idOfDoor, previewJoin } from '../../../game/sharing/join';
import { catchingUp } from '../../../game/sharing/own-board';
import { stageWords } from '../../../game/sharing/words';
import { problemWith } from '../../../live/problems';
import { DAMAGE_RULES } from '../../../rules/registry';
import { useSnapshot } from '../../app/phone';
import { replaceWith } from '../../app/route';
import { run } from '../../app/run';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { BoardRoster } from '../BoardRoster';
import { spareKeys } from '../keys';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

/** No id has a space in it. */
const SOMEONE_NEW = { id: 'someone new', label: 'A new character' };

/** A board, or the invitation to a live table. */
export function JoinPreview({ door }: { door: Door }): VNode {
  const { hosts, encounters } = useSnapshot();
  const view = usePreview((snapshot) => previewJoin(snapshot, door));
  const [chosenId, setChosenId] = useState(view instanceof Refusal ? undefined : view.likeliestId);
  const board = 'board' in door ? door.board : undefined;
  const relays = 'relays' in door ? door.relays : [];
  const title = board?.name ?? 'A live table';
  if (hosts.has(idOfDoor(door)) || encounters.has(board?.fightId ?? '')) {
    return <OwnTable title={title} board={board} />;
  }
  if (view instanceof Refusal) return <Declined title={title} message={view.message} />;
  const problems = relays.map((url) => problemWith(url, location.protocol));
  if (problems[0] && problems.every(Boolean))
    return <Declined title={title} message={problems[0]} />;

  const { candidates } = view;
  const chosen = candidates.find(({ character }) => character.id === chosenId);
  const choices = candidates.map(({ character }) => ({
    id: character.id,
    label: nameOf(character),
  }));
  const join = (role: 'player' | 'watcher'): void => {
    const isTv = role === 'watcher' && matchMedia('(min-width: 900px)').matches;
    accept(
      { type: 'join', door, role, characterId: chosen?.character.id, keys: spareKeys() },
      isTv ? 'screen' : 'fight',
    );
  };
  return (
    <Preview
      title={title}
      subtitle={
        board
          ? `${stageWords(board)} · ${DAMAGE_RULES[board.table.damage].name}`
          : `Through ${relays.map(relayName).join(', ')}`
      }
      buttons={
        <>
          <Button onClick={() => join('watcher')}>Watch</Button>
          <Button look="primary" onClick={() => join('player')}>
            Join
          </Button>
        </>
      }
    >
      <p class="card">
        {chosen
          ? 'You play by the table’s rules, and keep your wounds, Luck and rounds. The referee gets your combat numbers, and not your notes, gear or money.'
          : 'Join now, and make or import a character after. Or just watch.'}
      </p>
      {choices.length > 0 && (
        <Choices
          label="Play as"
          titled
          choices={[...choices, SOMEONE_NEW]}
          value={chosen?.character.id ?? SOMEONE_NEW.id}
          onChange={setChosenId}
        />
      )}
      {chosen && chosen.switches.length > 0 && (
        <Changes title="Your rules would switch" differences={chosen.switches} />
      )}
      {chosen?.changesDamage && (
        <p class="note">Wounds under the old rules are kept apart, and come back with them.</p>
      )}
      {board && <BoardRoster board={board} />}
      {!board && (
        <p class="note">
          The relay sees this phone’s network address and when it sends, but cannot read the game.
        </p>
      )}
    </Preview>
  );
}

function OwnTable({ title, board }: { title: string; board: Board | undefined }): VNode {
  const snapshot = useSnapshot();
  const differences = board && catchingUp(snapshot, board);
  const isAnothers =
    board && (board.writer ? isRivals(snapshot, board.id, board) : differences?.length);
  if (!isAnothers) {
    return (
      <Declined
        title={title}
        message="This is your own table’s link. It is for the players’ phones."
      >
        <Button onClick={() => replaceWith('screen')}>Big screen</Button>
      </Declined>
    );
  }
  const takeOver = async (from?: Board): Promise<void> => {
    await run({ type: 'noteRivalBoard', edition: board });
    accept({ type: 'takeOverTable', board: from }, 'fight');
  };
  const buttons = (
    <>
      <Button onClick={() => takeOver()}>Keep mine</Button>
      {differences && <Button onClick={() => takeOver(board)}>Take theirs</Button>}
    </>
  );
  return (
    <Preview title={title} subtitle="A later board of your own table" buttons={buttons}>
      <p class="card">
        This phone did not make it: it was restored from a backup, or another phone runs the same
        fight. Either way, the next board that you share replaces this one.
      </p>
      <Changes title="Taking theirs would change" differences={differences ?? []} />
      <p class="note">
        It also brings back the players’ places and the tokens. NPCs’ wounds are in no link, so they
        stay.
      </p>
    </Preview>
  );
}
