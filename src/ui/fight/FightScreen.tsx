import type { VNode } from 'preact';
import { preference } from '../../store/preferences';
import { openEncounter, readFight } from '../../store/scenes';
import { lazy } from '../app/lazy';
import { useLive } from '../app/useLive';
import { FightsScreen } from './FightsScreen';
import { Preparing } from './Preparing';
import { Running } from './Running';
import './fight.css';

const JoinedBoard = lazy(async () => (await import('../links/JoinedBoard')).JoinedBoard);

/** Shows the open encounter or the joined board, and otherwise the list of them. */
export function FightScreen(): VNode | null {
  const view = useLive(async (reader) => {
    const encounter = await openEncounter(reader);
    if (encounter) return { refereed: { encounter, fight: await readFight(reader, encounter) } };
    const id = await preference('fight');
    return { boardId: id && (await reader.get('boards', id))?.id };
  });
  if (!view) return null;
  if (view.boardId) return <JoinedBoard key={view.boardId} id={view.boardId} />;
  if (view.refereed?.encounter.stage === 'preparing') return <Preparing {...view.refereed} />;
  if (view.refereed?.encounter.stage === 'fighting') return <Running {...view.refereed} />;
  return <FightsScreen />;
}
