// Whose go it is on a joined phone, and the one thing that its player has to do about it.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playersScene } from '../../game/scenes';
import {
  type Board,
  deedsAt,
  type Incoming,
  incomingAt,
  isPending,
  type Joined,
  ownSeat,
} from '../../game/sharing/board';
import { incomingTitle, nameOn, namesOn } from '../../game/sharing/words';
import { ACTIONS, turnPanel } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import type { Scene } from '../../rules/contracts/scene';
import { listed } from '../../rules/core/shapes';
import { announcement } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { actionPath, go, useRoute } from '../app/route';
import { run } from '../app/run';
import { WAITING } from '../fight/waiting';
import { ActionButton } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { GoBanner } from './GoBanner';

const BUZZ_MS = [120, 60, 120];

/** Each shot opens by itself once, and each go buzzes once, whichever screen shows it. */
const signalled = new Set<string>();

export function PlayersGo({ joined }: { joined: Joined }): VNode | null {
  const snapshot = useSnapshot();
  const { board, characterId = '', hasLeft, rival } = joined;
  if (!board || hasLeft) return null;
  const scene = rival ? undefined : playersScene(snapshot, characterId, joined);
  const [incoming] = scene ? incomingAt(snapshot, joined) : [];
  if (incoming) return <IncomingBanner joined={joined} board={board} incoming={incoming} />;
  if (board.stage !== 'fighting') return null;

  const seat = scene && ownSeat(board, scene.actor);
  const pending = deedsAt(snapshot, joined).filter(isPending);
  const waiting = pending.findLast(({ doing }) => doing?.replay && doing.turnId === board.turnId);
  const owed = scene && !waiting && owedBy(scene, seat?.owes);
  if (scene && owed) {
    return (
      <Banner tone="go" title="Your roll" board={board} signal={`${board.turnId} ${owed.id}`}>
        <ActionButton actorId={characterId} action={owed} />
      </Banner>
    );
  }
  if (scene && seat && board.now.includes(seat.id) && !waiting) {
    const signal = JSON.stringify([board.turnId, board.moment, seat.place]);
    const wait = turnPanel(scene).actions?.find(({ id }) => WAITING.includes(id));
    return (
      <Banner tone="go" title="Your go" board={board} signal={signal}>
        {wait && <ActionButton actorId={characterId} action={wait} />}
        <ActionButton actorId={characterId} action={ACTIONS.next(scene)} />
      </Banner>
    );
  }
  const held =
    scene && seat?.isReady
      ? turnPanel(scene).actions?.find(({ isAnyTime }) => isAnyTime)
      : undefined;
  return (
    <Banner tone="other" board={board} note={waiting && `Waiting: ${waiting.doing?.said}`}>
      {held && !waiting && <ActionButton actorId={characterId} action={held} />}
    </Banner>
  );
}

function owedBy(scene: Scene, owes: 'upkeep' | 'initiative' | undefined): Action | undefined {
  const action = owes && ACTIONS[owes](scene);
  return action?.refusal ? undefined : action;
}

interface BannerProps {
  tone: 'go' | 'other';
  board: Board;
  /** Without one, it is the names of those who act. */
  title?: string;
  note?: string | undefined;
  /** Tells one call on the player from the next. */
  signal?: string;
  children: ComponentChildren;
}

function Banner({ tone, board, title, note, signal, children }: BannerProps): VNode {
  useOnce(signal, () => announcement.set(title ?? ''));
  const isSomeones = board.now.length > 0;
  const next = board.next.length > 0 && `next player: ${namesOn(board, board.next)}`;
  const others = title && board.now.length > 1 && `${board.now.length} act together`;
  return (
    <GoBanner
      tone={tone}
      title={title}
      names={namesOn(board, board.now)}
      heading={board.heading}
      note={note ?? listed(isSomeones && board.heading, others, !title && next)}
    >
      {children}
    </GoBanner>
  );
}

function IncomingBanner(props: { joined: Joined; board: Board; incoming: Incoming }): VNode {
  const { joined, board, incoming } = props;
  const { id, targetId, shot, words } = incoming;
  const open = (): void => go(actionPath(targetId, shot?.actionId ?? 'hit'));
  // A player who is in the middle of their own dice is not pulled away.
  const isFree = useRoute().name !== 'do';
  useOnce(isFree ? id : undefined, () => shot && open());
  const answer = (isSame: boolean): void => {
    run({ type: 'matchIncoming', id: joined.id, incomingId: id, isSame });
  };
  return (
    <GoBanner
      tone="harm"
      title={incomingTitle(incoming, nameOn(board, incoming.byId), 'you')}
      names={namesOn(board, board.now)}
      heading={board.heading}
      note={shot ? words : `${words}. Is it the hit that you entered?`}
    >
      {shot && <Button onClick={open}>Open</Button>}
      {!shot && <Button onClick={() => answer(true)}>Same hit</Button>}
      {!shot && <Button onClick={() => answer(false)}>Another</Button>}
    </GoBanner>
  );
}

function useOnce(signal: string | undefined, act: () => unknown): void {
  useEffect(() => {
    if (!signal || signalled.has(signal)) return;
    signalled.add(signal);
    // A browser refuses it, with a warning, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    act();
  }, [signal]);
}
