// The table's TV. All that it says of the fight comes from a board, so it has no secret to give away.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../game/sharing/board';
import { onShow } from '../../game/sharing/on-show';
import { namesOn, stageWords } from '../../game/sharing/words';
import { listed } from '../../rules/core/shapes';
import { lazy } from '../app/lazy';
import { store, useSnapshot } from '../app/phone';
import { goBack } from '../app/route';
import { useWakeLock } from '../device/useWakeLock';
import { useIsInTouch } from '../live/Connection';
import { ActingNow, LAST_HEARD, lullWords } from '../live/GoBanner';
import { Button } from '../parts/Button';
import { Happenings } from './Happenings';
import { JoinCode } from './JoinCode';
import { Seats } from './Seats';
import './screen.css';

const WholeMap = lazy(async () => (await import('./WholeMap')).WholeMap);

export function BigScreen(): VNode {
  const snapshot = useSnapshot();
  const { board, table } = onShow(snapshot);
  const isStale = !useIsInTouch(table);
  useWakeLock(true);
  useLayoutEffect(() => {
    document.title = 'Big screen · Firefight';
    store.keepsOwnView = false;
    return () => {
      store.keepsOwnView = true;
    };
  }, []);

  const map = board?.stage === 'ended' ? undefined : board?.map;
  return (
    <div class={`big-screen ${map ? 'with-map' : ''}`}>
      <header>
        <h1>{board?.name ?? 'Big screen'}</h1>
        {board?.stage === 'fighting' && (
          <p>
            Turn <output aria-label="Turn">{board.clock.turn}</output>
          </p>
        )}
      </header>
      <WindowButtons />
      {board?.stage === 'fighting' ? (
        <WhoseGo board={board} isStale={isStale} />
      ) : (
        <Interval board={board} />
      )}
      {board && map && <WholeMap board={board} map={map} />}
      {board && <Happenings board={board} most={map ? 2 : 3} />}
      {board && <Seats board={board} />}
      <JoinCode table={table} />
    </div>
  );
}

function WhoseGo({ board, isStale }: { board: Board; isStale: boolean }): VNode {
  const { now, next, players, heading } = board;
  if (now.length === 0) return <Lull board={board} />;
  const isPlayers = players.some(({ id }) => now.includes(id));
  const acts = now.length > 1 ? 'act now' : 'acts now';
  const acting = listed(
    isStale ? LAST_HEARD : acts,
    heading,
    next.length > 0 && `next player: ${namesOn(board, next)}`,
  );
  return (
    <section class={`screen-go ${isPlayers ? 'player' : ''}`} aria-label="Whose go">
      <h2 class={now.length > 2 ? 'several' : ''}>
        <ActingNow names={namesOn(board, now)} />
      </h2>
      <p>{acting}</p>
    </section>
  );
}

/** It is nobody's go: the table waits for rolls, for a defence, or for the next turn. */
function Lull({ board }: { board: Board }): VNode {
  const owing = board.players.filter(({ owes }) => owes).map(({ id }) => id);
  const struck = new Set(board.incoming.filter(({ shot }) => shot).map(({ targetId }) => targetId));
  const awaited =
    owing.length > 0 ? `${namesOn(board, owing)} to roll` : namesOn(board, [...struck]);
  return (
    <section class="screen-go idle" aria-label="Whose go">
      <h2>{lullWords(board.heading)}</h2>
      <p>waiting for {awaited || 'the referee'}</p>
      <ActingNow names="" isUnseen />
    </section>
  );
}

function Interval({ board }: { board: Board | undefined }): VNode {
  return (
    <div class="screen-go idle">
      <h2>{board ? stageWords(board) : 'No fight yet'}</h2>
      <p>The {board?.stage === 'ended' && 'next '}fight shows here as the referee starts it.</p>
    </div>
  );
}

function WindowButtons(): VNode {
  // A window that Fight opened is on the TV, where going back would show the referee's numbers.
  const leave = (): void => (opener ? close() : goBack('fight'));
  return (
    <div class="screen-buttons">
      {document.fullscreenEnabled && (
        <Button look="quiet" onClick={() => document.documentElement.requestFullscreen()}>
          Full screen
        </Button>
      )}
      <Button look="quiet" onClick={leave}>
        Close
      </Button>
    </div>
  );
}
