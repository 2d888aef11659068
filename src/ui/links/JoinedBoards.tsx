import type { VNode } from 'preact';
import { stageWords } from '../../encounter/public-board';
import type { JoinedBoard } from '../../exchange/link-records';
import { openFight } from '../../store/encounters';
import { forgetBoard } from '../../store/links/join';
import { replaceWith } from '../app/route';
import { run } from '../app/run';
import { useLive } from '../app/useLive';
import { SignButton } from '../parts/Button';
import { Card } from '../parts/Card';

export function JoinedBoards(): VNode | null {
  const boards = useLive((reader) => reader.all('boards'));
  if (!boards?.length) return null;
  return (
    <Card title="Other referees’ fights">
      <ul class="list">
        {boards.map((board) => (
          <BoardRow key={board.id} board={board} />
        ))}
      </ul>
    </Card>
  );
}

function BoardRow({ board }: { board: JoinedBoard }): VNode {
  const { id, name, own } = board;
  return (
    <li>
      <button
        type="button"
        class="item"
        onClick={() => run(openFight(id), () => replaceWith('fight'))}
      >
        <b>{name}</b> <span class="note">{own.left ? 'You left' : stageWords(board)}</span>
      </button>
      <SignButton sign="×" name={`Delete ${name}`} onClick={() => run(forgetBoard(id))} />
    </li>
  );
}
