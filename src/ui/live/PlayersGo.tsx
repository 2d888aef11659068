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
import { awaitedWords, incomingTitle, nameOn, namesOn } from '../../game/sharing/words';
import type { Snapshot } from '../../game/snapshot';
import { ACTIONS, turnPanel } from '../../rules/common/dashboard';
import type { Action } from '../../rules/contracts/action';
import type { Scene } from '../../rules/contracts/scene';
import { canAct, listed } from '../../rules/core/shapes';
import { announcement } from '../app/notices';
import { useSnapshot } from '../app/phone';
import { actionPath, go, useRoute } from '../app/route';
import { run } from '../app/run';
import { WAITING } from '../fight/waiting';
import { ActionButtons } from '../parts/ActionButton';
import { Button } from '../parts/Button';
import { PanelCard, without } from '../parts/PanelCard';
import { useIsInTouch } from './Connection';
import { GoBanner } from './GoBanner';

const AT_THE_FIGHT = ['play', 'fight'];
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

  const { actions, ...call } = scene ? callOn(snapshot, joined, scene) : NO_CALL;
  return (
    <Banner joined={joined} board={board} {...call}>
      {actions.length > 0 && <ActionButtons actorId={characterId} actions={actions} />}
    </Banner>
  );
}

/** Above the screens that show no fight, only while the table waits for this player. */
export function Summons({ joined }: { joined: Joined }): VNode | null {
  const snapshot = useSnapshot();
  const scene = playersScene(snapshot, joined.characterId ?? '', joined);
  if (!scene) return null;
  const isCalled = incomingAt(snapshot, joined).length > 0 || callOn(snapshot, joined, scene).title;
  return isCalled ? <PlayersGo joined={joined} /> : null;
}

interface RestProps {
  joined: Joined;
  scene: Scene;
  /** Beside a map, the ids of the actions that it has its own buttons for. */
  onMap?: string[] | undefined;
}

/** The turn's card, less what the banner and the map offer. */
export function RestOfTurn({ joined, scene, onMap }: RestProps): VNode {
  const { actions } = callOn(useSnapshot(), joined, scene);
  const rest = without(turnPanel(scene), actions);
  const offMap = (rest.actions ?? []).filter(({ id }) => !onMap?.includes(id));
  const panel = onMap ? { ...rest, steps: [], figures: [], actions: offMap } : rest;
  return <PanelCard actorId={scene.actor.id} panel={panel} />;
}

/** What the table wants of this player now. */
interface Call {
  /** Without one it is not their go, and the banner names those who act. */
  title?: string;
  tone?: 'harm';
  /** Their own place in the turn. */
  own?: string | undefined;
  /** In place of all other notes. */
  note?: string;
  /** Tells one call on the player from the next. */
  signal?: string;
  actions: Action[];
}

const NO_CALL: Call = { actions: [] };

function callOn(snapshot: Snapshot, joined: Joined, scene: Scene): Call {
  const { board } = joined;
  if (board?.stage !== 'fighting' || joined.rival) return NO_CALL;
  const pending = deedsAt(snapshot, joined).filter(isPending);
  const waiting = pending.findLast(({ doing }) => doing?.replay && doing.turnId === board.turnId);
  if (waiting) return { ...NO_CALL, note: `Waiting: ${waiting.doing?.said}` };

  const seat = ownSeat(board, scene.actor);
  const owed = owedBy(scene, seat?.owes);
  if (owed) return { title: 'Your roll', signal: `${board.turnId} ${owed.id}`, actions: [owed] };

  const { actions = [], figures: [figure] = [], steps = [], note } = turnPanel(scene);
  const own = figure ? `${figure.label} ${figure.text}` : note;
  if (seat && board.now.includes(seat.id)) {
    const next = ACTIONS.next(scene);
    // The board is older than the hit that dropped them.
    if (next.refusal && !canAct(scene.damage.status(scene.actor, scene.table))) {
      const note = 'The referee’s phone has yet to hear of it';
      return { ...NO_CALL, title: 'You are down', tone: 'harm', note };
    }
    const signal = JSON.stringify([board.turnId, board.moment, seat.place]);
    const wait = actions.filter(({ id }) => WAITING.includes(id));
    return { title: 'Your go', own, signal, actions: [...wait, next] };
  }
  const held = seat?.isReady ? actions.find(({ isAnyTime }) => isAnyTime) : undefined;
  // Beside another's name, it has to say whose it is.
  const coming = steps.filter(({ state }) => state !== 'spent').map(({ text }) => text);
  const later = coming.length > 0 ? `you act on ${coming.join(', ')}` : undefined;
  const isNamed = board.next.at(-1) === joined.characterId;
  const whose = isNamed ? own : `you: ${own}`;
  return { own: figure ? whose : later, actions: held ? [held] : [] };
}

function owedBy(scene: Scene, owes: 'upkeep' | 'initiative' | undefined): Action | undefined {
  const action = owes && ACTIONS[owes](scene);
  return action?.refusal ? undefined : action;
}

interface BannerProps extends Omit<Call, 'actions'> {
  joined: Joined;
  board: Board;
  children: ComponentChildren;
}

function Banner({ joined, board, children, ...call }: BannerProps): VNode {
  const { title, tone, own, note, signal } = call;
  const isInTouch = useIsInTouch(joined);
  useOnce(signal, () => announcement.set(title ?? ''));
  const isSomeones = board.now.length > 0;
  const coming = board.next.map((id) => (id === joined.characterId ? 'you' : nameOn(board, id)));
  const next = coming.length > 0 && `next player: ${coming.join(', ')}`;
  const others = title && board.now.length > 1 && `${board.now.length} act together`;
  return (
    <GoBanner
      tone={tone ?? (title ? 'go' : 'other')}
      isStale={!isInTouch}
      title={title}
      names={namesOn(board, board.now)}
      heading={board.heading}
      note={
        note ??
        listed(isSomeones ? board.heading : awaitedWords(board), others, !title && next, own)
      }
    >
      {children}
    </GoBanner>
  );
}

function IncomingBanner(props: { joined: Joined; board: Board; incoming: Incoming }): VNode {
  const { joined, board, incoming } = props;
  const { id, targetId, shot, words } = incoming;
  const open = (): void => go(actionPath(targetId, shot?.actionId ?? 'hit'));
  // A player who is in the middle of their own dice, or of typing, is not pulled away.
  const isFree = AT_THE_FIGHT.includes(useRoute().name);
  const snapshot = useSnapshot();
  // Nor does one hit open on the heels of another, whose result has yet to be read.
  const isHardUpon = deedsAt(snapshot, joined).some(
    (deed) => deed.doing && deed.incomingId && isPending(deed),
  );
  useOnce(isFree ? id : undefined, () => shot && !isHardUpon && open());
  const more = incomingAt(snapshot, joined).length - 1;
  const answer = (isSame: boolean): void => {
    run({ type: 'matchIncoming', id: joined.id, incomingId: id, isSame });
  };
  return (
    <GoBanner
      tone="harm"
      title={incomingTitle(incoming, nameOn(board, incoming.byId), 'you')}
      names={namesOn(board, board.now)}
      heading={board.heading}
      note={
        shot
          ? listed(words, more > 0 && `${more} more to come`)
          : `${words}. Is it the hit that you entered?`
      }
    >
      {shot && <Button onClick={open}>Open</Button>}
      {!shot && <Button onClick={() => answer(true)}>Same hit</Button>}
      {!shot && <Button onClick={() => answer(false)}>Another hit</Button>}
    </GoBanner>
  );
}

function useOnce(signal: string | undefined, act: () => unknown): void {
  const { name } = useRoute();
  useEffect(() => {
    if (!signal || signalled.has(signal)) return;
    signalled.add(signal);
    // A browser refuses it, with a warning, until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    if (AT_THE_FIGHT.includes(name)) scrollTo(0, 0);
    act();
  }, [signal]);
}
