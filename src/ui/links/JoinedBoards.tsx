import type { VNode } from 'preact';
import type { Joined } from '../../game/sharing/board';
import { oldestFirst } from '../../game/sharing/board';
import { stageWords } from '../../game/sharing/words';
import { useSnapshot } from '../app/phone';
import { replaceWith } from '../app/route';
import { run } from '../app/run';
import { SignButton } from '../parts/Button';
import { Card } from '../parts/Card';

export function JoinedBoards(): VNode | null {
  const boards = oldestFirst(useSnapshot().boards.values()).reverse();
  if (boards.length === 0) return null;
  return (
    <Card title="Tables that you have joined">
      <ul class="list">
        {boards.map((board) => (
          <BoardRow key={board.id} joined={board} />
        ))}
      </ul>
    </Card>
  );
}

function BoardRow({ joined: { id, board, hasLeft } }: { joined: Joined }): VNode {
  const name = board?.name ?? 'A live table';
  return (
    <li>
      <button
        type="button"
        class="item"
        onClick={() => run({ type: 'openFight', id }, () => replaceWith('fight'))}
      >
        <b>{name}</b> <span class="note">{hasLeft ? 'You left' : board && stageWords(board)}</span>
      </button>
      <SignButton
        sign="×"
        name={`Delete ${name}`}
        onClick={() => run({ type: 'forgetBoard', id })}
      />
    </li>
  );
}
