import type { VNode } from 'preact';
import { openRefereed } from '../../game/scenes';
import { lazy } from '../app/lazy';
import { useSnapshot } from '../app/phone';
import { useSignal } from '../app/signal';
import { wide } from '../app/wide';
import { FightsScreen } from './FightsScreen';
import { Preparing } from './Preparing';
import { Running } from './Running';
import './fight.css';

const JoinedBoard = lazy(async () => (await import('../links/JoinedBoard')).JoinedBoard);
const MapScreen = lazy(async () => (await import('../map/MapScreen')).MapScreen);

/** Shows the open encounter or the joined board, and otherwise the list of them. */
export function FightScreen(): VNode {
  const snapshot = useSnapshot();
  const isWide = useSignal(wide);
  const board = snapshot.boards.get(snapshot.phone.fight ?? '');
  const refereed = openRefereed(snapshot);
  if (refereed?.encounter.stage === 'preparing') return <Preparing {...refereed} />;
  if (refereed?.encounter.stage === 'fighting') {
    const hasMap = refereed.fight.order.usesMap && refereed.encounter.map;
    return isWide && hasMap ? <MapScreen /> : <Running {...refereed} />;
  }
  return board && !refereed ? <JoinedBoard key={board.id} joined={board} /> : <FightsScreen />;
}
