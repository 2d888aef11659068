import type { VNode } from 'preact';
import type { JoinedBoard } from '../../game/links/board';
import { stageWords } from '../../game/links/public-board';
import { byName } from '../../game/snapshot';
import { useSnapshot } from '../app/phone';
import { replaceWith } from '../app/route';
import { run } from '../app/run';
import { SignButton } from '../parts/Button';
import { Card } from '../parts/Card';

export function JoinedBoards(): VNode | null {
  const boards = byName(useSnapshot().boards.values());
  if (boards.length === 0) return null;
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
        onClick={() => run({ type: 'openFight', id }, () => replaceWith('fight'))}
      >
        <b>{name}</b> <span class="note">{own.left ? 'You left' : stageWords(board)}</span>
      </button>
      <SignButton
        sign="×"
        name={`Delete ${name}`}
        onClick={() => run({ type: 'forgetBoard', id })}
      />
    </li>
  );
}
