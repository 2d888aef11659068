import type { VNode } from 'preact';
import type { Joined } from '../../game/sharing/board';
import { isLive } from '../../game/sharing/editions';
import type { Host } from '../../game/sharing/hosting';
import type { Snapshot } from '../../game/snapshot';
import { counted } from '../../rules/core/numbers';
import { useSnapshot } from '../app/phone';
import { useSignal } from '../app/signal';
import { type Status, statuses, UNCONNECTED } from './status';
import './live.css';

type Table = Host | Joined | undefined;

export function useStatus(id: string | undefined): Status {
  return useSignal(statuses)[id ?? ''] ?? UNCONNECTED;
}

/** Whether this phone and the referee's hear each other now. The referee's own always does. */
export function useIsInTouch(table: Table): boolean {
  const { isLive, present } = useStatus(table?.id);
  if (!table || !('role' in table)) return true;
  return isLive && present.referee && !table.board?.farewell;
}

export function Connection({ table }: { table: Table }): VNode {
  const words = wordsFor(useSnapshot(), table, useStatus(table?.id));
  const [state = ''] = words.split(' ');
  return (
    <output aria-label="Connection" class={`connection ${state.toLowerCase()}`}>
      {words}
    </output>
  );
}

function wordsFor(snapshot: Snapshot, table: Table, { isLive: isUp, present }: Status): string {
  if (!table || !isLive(snapshot, table) || table.rival) return 'Off';
  const joined = 'role' in table ? table : undefined;
  if (joined?.hasLeft) return 'Off';
  if (joined?.board?.farewell === 'replaced') return 'Off · there is a new link';
  if (joined?.board?.farewell === 'stopped') return 'Off · the referee has stopped';
  if (!isUp) return 'Connecting';
  if (joined && !present.referee) return 'Live · referee away';
  return joined?.role === 'player' ? 'Live' : `Live · ${counted(present.players.length, 'phone')}`;
}

/** What is wrong with a relay. Play goes on meanwhile. */
export function RelayProblem({ id }: { id: string | undefined }): VNode | null {
  const { problem } = useStatus(id);
  if (!problem) return null;
  return (
    <p class="alert" role="alert">
      {problem}
    </p>
  );
}
