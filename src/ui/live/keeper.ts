// Keeps this phone in step with the others: it does what is owed, and opens the lines that are wanted.
import {
  callsForReport,
  farewellAt,
  heard,
  type Letter,
  type Post,
  postsOf,
  recordFor,
} from '../../exchange/posts';
import { apply, type Intent } from '../../game/commands';
import { Refusal } from '../../game/refusal';
import type { Board } from '../../game/sharing/board';
import { gistOf } from '../../game/sharing/report';
import type { Line } from '../../live/line';
import { isSame } from '../../rules/core/stored';
import { newStamp } from '../../store/random';
import { reportUnloaded } from '../app/lazy';
import { announcement, causeOf, problem, result } from '../app/notices';
import { showCommitted, shown, store } from '../app/phone';
import { chooseSpeaker, isSpeaker } from './one-tab';
import { asReachedHere } from './relays';
import { type Status, statuses, UNCONNECTED } from './status';

const MAX_KNOCKS = 20;

interface Open {
  post: Post;
  line: Line;
  /** The gist of what it last said. */
  said?: string | undefined;
}

const lines = new Map<string, Open>();
let isDue = false;
let working = Promise.resolve();

export function keepInStep(): void {
  shown.onChange(workSoon);
  isSpeaker.onChange(workSoon);
  document.addEventListener('visibilitychange', startWork);
  chooseSpeaker();
}

/** After the next paint, so that one's own tap is on show first. A hidden tab never paints. */
function workSoon(): void {
  isDue = true;
  if (document.hidden) startWork();
  else requestAnimationFrame(() => setTimeout(startWork));
}

function startWork(): void {
  if (!isDue) return;
  isDue = false;
  working = working.then(work).catch(reportUnstored);
}

async function work(): Promise<void> {
  while (isSpeaker.value && isOwing()) await commit({ type: 'attend' });
  const posts = isSpeaker.value ? postsOf(store.snapshot) : [];
  for (const { post, line } of lines.values()) {
    if (posts.some((wanted) => isSame(wanted, post))) continue;
    lines.delete(post.id);
    await line.close(isSpeaker.value ? farewellAt(store.snapshot, post) : undefined);
    if (isSpeaker.value) setStatus(post.id, UNCONNECTED);
  }
  for (const post of posts) speak(lines.get(post.id) ?? (await open(post)));
}

function isOwing(): boolean {
  const applied = apply(store.snapshot, { type: 'attend', ...newStamp() });
  return !(applied instanceof Refusal) && applied.changes.length > 0;
}

async function open(post: Post): Promise<Open | undefined> {
  const live = await import('../../live/line').catch(reportUnloaded);
  if (!live) return undefined;
  const { id, invitation, role } = post;
  const relays = asReachedHere(invitation.relays, store.snapshot.hosts.get(id)?.address);
  const line = live.openLine({ ...invitation, relays }, role, {
    onLetter: (letter) => read(post, letter).catch(reportUnstored),
    onPresence: (present) => setStatus(id, { present }),
    onState: (state) => setStatus(id, { problem: undefined, ...state }),
    isSeated: (key) => [...store.snapshot.guests.values()].some((guest) => guest.key === key),
  });
  lines.set(id, { post, line });
  return lines.get(id);
}

function speak(open: Open | undefined): void {
  if (!open) return;
  const record = recordFor(store.snapshot, open.post);
  const gist = record && gistOf(record);
  if (record && gist !== open.said) open.line.say(record);
  open.said = gist;
}

async function read(post: Post, letter: Letter): Promise<void> {
  const news = heard(store.snapshot, post, letter);
  if (!news) {
    const open = lines.get(post.id);
    if (open && callsForReport(store.snapshot, post, letter)) speak({ ...open, said: undefined });
    return;
  }
  if ('doubt' in news) {
    const others = statuses.value[post.id]?.knocks.filter(({ key }) => key !== news.key) ?? [];
    setStatus(post.id, { knocks: [...others, news].slice(-MAX_KNOCKS) });
    return;
  }
  if (news.type === 'takeBoard' && isAnotherFight(news.board)) result.set(undefined);
  await commit(news);
  if (news.type === 'takeBoard' && news.board.answers.length > 0) shortenResult();
  // A phone that has met its rival must fall silent before its line speaks again.
  if (news.type === 'noteRival' || news.type === 'noteRivalBoard') lines.get(post.id)?.line.close();
}

/** Nobody tapped for it, so it leaves the player's own result and alerts as they are. */
async function commit(intent: Intent): Promise<void> {
  const applied = await store.commit({ ...intent, ...newStamp() });
  if (applied instanceof Refusal) return;
  showCommitted();
  const { entry, isQuiet } = applied;
  if (!entry) return;
  announcement.set([entry.who, entry.name, ...(entry.details ?? [])].filter(Boolean).join('. '));
  if (entry.workings && !isQuiet) result.set(entry);
}

/** A roll from the fight before, or word that it is over, would read as this fight's. */
function isAnotherFight({ id, fightId, stage }: Board): boolean {
  const held = store.snapshot.boards.get(id)?.board;
  if (!held) return false;
  return held.fightId !== fightId || (held.stage === 'fighting' && stage === 'ended');
}

/** Once the referee has answered an attack, there is nothing to send, nor to guess at. */
function shortenResult(): void {
  const entry = result.value;
  if (entry?.shot?.target) result.set({ ...entry, shot: undefined, details: undefined });
}

function setStatus(id: string, change: Partial<Status>): void {
  statuses.set({ ...statuses.value, [id]: { ...UNCONNECTED, ...statuses.value[id], ...change } });
}

/** The relay still holds the letter, and hands it over again on a new line. */
function reportUnstored(error: unknown): void {
  const retry = (): void => {
    for (const { line } of lines.values()) line.close();
    lines.clear();
    workSoon();
  };
  problem.set({ message: `News from the table could not be saved. ${causeOf(error)}`, retry });
}
