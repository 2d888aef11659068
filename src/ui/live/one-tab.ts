// One tab of a phone does the talking, and tells the others how it goes. Plain http has no Web Locks.
import { newId } from '../../store/random';
import { Signal } from '../app/signal';
import { type Status, statuses } from './status';

const ANSWER_MS = 150;
/** A tab that has crashed says no goodbye. */
const ASK_AGAIN_MS = 3000;

type Message =
  | { type: 'who'; isSeen: boolean }
  | { type: 'me'; tab: string; statuses: Record<string, Status> }
  | { type: 'gone' };

export const isSpeaker = new Signal(false);

const tab = newId();
const channel = new BroadcastChannel('firefight live');
let claim: ReturnType<typeof setTimeout> | undefined;

export function chooseSpeaker(): void {
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => hear(data));
  document.addEventListener('visibilitychange', ask);
  addEventListener('pagehide', stepDown);
  statuses.onChange(announce);
  setInterval(ask, ASK_AGAIN_MS);
  ask();
}

function tell(message: Message): void {
  channel.postMessage(message);
}

function ask(): void {
  if (isSpeaker.value || claim) return;
  tell({ type: 'who', isSeen: !document.hidden });
  claim = setTimeout(() => {
    claim = undefined;
    isSpeaker.set(true);
    announce();
  }, ANSWER_MS);
}

function announce(): void {
  if (isSpeaker.value) tell({ type: 'me', tab, statuses: statuses.value });
}

function stepDown(): void {
  if (!isSpeaker.value) return;
  isSpeaker.set(false);
  tell({ type: 'gone' });
}

function hear(message: Message): void {
  if (message.type === 'gone') ask();
  // A browser slows a hidden tab, so one that is in sight takes over.
  else if (message.type === 'who' && message.isSeen && document.hidden) isSpeaker.set(false);
  else if (message.type === 'who') announce();
  else if (isSpeaker.value && tab > message.tab) announce();
  else {
    clearTimeout(claim);
    claim = undefined;
    isSpeaker.set(false);
    statuses.set(message.statuses);
  }
}
