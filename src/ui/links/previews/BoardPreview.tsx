import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../../game/character';
import type { Board } from '../../../game/links/board';
import { type JoinPreview, OLD_BOARD, previewJoin } from '../../../game/links/join';
import { type OwnBoardPreview, previewOwnBoard } from '../../../game/links/own-board';
import { stageWords } from '../../../game/links/public-board';
import { Refusal } from '../../../game/refusal';
import { DAMAGE_RULES } from '../../../rules/registry';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { BoardRoster } from '../BoardRoster';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

/** No id has a space in it. */
const WATCHING = { id: 'only watching', label: 'Just watch' };

export function BoardPreview({ board }: { board: Board }): VNode {
  const view = usePreview((snapshot) =>
    snapshot.encounters.has(board.id)
      ? previewOwnBoard(snapshot, board)
      : previewJoin(snapshot, board),
  );
  if (view instanceof Refusal) return <Declined title={board.name} message={view.message} />;
  if (view.standing === 'older') return <Declined title={board.name} message={OLD_BOARD} />;
  return 'candidates' in view ? (
    <Joining board={board} {...view} />
  ) : (
    <OwnBoard board={board} {...view} />
  );
}

function Joining({
  board,
  standing,
  held,
  candidates,
  ...view
}: JoinPreview & { board: Board }): VNode {
  const [chosenId, setChosenId] = useState(view.likeliestId);
  const chosen = candidates.find(({ character }) => character.id === chosenId);
  const switches = chosen?.switches ?? view.switches;
  const rules = DAMAGE_RULES[board.table.damage].name;
  const choices = candidates.map(({ character }) => ({
    id: character.id,
    label: nameOf(character),
  }));
  return (
    <Preview
      title={board.name}
      subtitle={`${stageWords(board)} · ${rules}`}
      buttons={
        <Button
          look="primary"
          onClick={() =>
            accept({ type: 'join', board, characterId: chosen?.character.id }, 'fight')
          }
        >
          {held && !held.own.left && standing === 'newer' ? 'Update' : 'Join'}
        </Button>
      }
    >
      <p class="card">
        {standing === 'same' && 'You already have this board. '}
        {standing === 'newer' && held && `This replaces your board of turn ${held.turn}. `}
        {choices.length > 0
          ? 'Your wounds, Luck and rounds stay as they are.'
          : `You have no character for ${rules}, so you can watch until you make one.`}
      </p>
      {choices.length > 0 && (
        <Choices
          label="Play as"
          titled
          choices={[...choices, WATCHING]}
          value={chosen?.character.id ?? WATCHING.id}
          onChange={setChosenId}
        />
      )}
      {switches.length > 0 && <Changes title="Your rules would switch" differences={switches} />}
      {chosen?.changesDamage && (
        <p class="note">Wounds under the old rules are kept apart, and come back with them.</p>
      )}
      <BoardRoster board={board} />
    </Preview>
  );
}

function OwnBoard({ board, standing, differences }: OwnBoardPreview & { board: Board }): VNode {
  if (standing === 'same') {
    const message = 'This is the board of your own encounter. It is for the players’ phones.';
    return <Declined title={board.name} message={message} />;
  }
  const settle = (keep: 'mine' | 'theirs'): void =>
    accept({ type: 'settleOwnBoard', board, keep }, 'fight');
  const buttons = (
    <>
      <Button onClick={() => settle('mine')}>Keep mine</Button>
      <Button onClick={() => settle('theirs')}>Take theirs</Button>
    </>
  );
  return (
    <Preview title={board.name} subtitle="A later board of your own encounter" buttons={buttons}>
      <p class="card">
        This phone did not make it: it was restored from a backup, or another phone runs the same
        fight. Either way, the next board that you share replaces this one.
      </p>
      <Changes title="Taking theirs would change" differences={differences} />
      <p class="note">
        It also moves the tokens on a map. NPCs’ wounds are in no link, so they stay.
      </p>
    </Preview>
  );
}
