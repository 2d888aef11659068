// One phone's line to a live table. It carries whole records, and knows nothing of what they hold.
import { randomBytes } from '@noble/hashes/utils.js';
import { toBase64Url } from '../exchange/deflate';
import type { Invitation } from '../exchange/invitation';
import type { Keys } from '../exchange/keys';
import { Inbox, type Letter } from './inbox';
import { Outbox } from './outbox';
import { Presence, type Present } from './presence';
import { TOO_LARGE } from './problems';
import { Relay, type Table } from './relay';
import { Seals, type Topic } from './seals';
import { Alarm } from './timing';

export { problemWith } from './problems';
export type { Letter, Present };

/** Changes that come together, as the notes of a full table do, are told together. */
const TELLING_MS = 20;

export type Role = { as: 'referee' | 'player'; keys: Keys } | { as: 'watcher' };

export interface LineState {
  isLive: boolean;
  /** In plain words. There can be one while live: a relay of several is down, say. */
  problem?: string;
}

/** A line starts not live, with nobody present, and tells only of changes. */
export interface Listener {
  /** Also for a genuine letter in this phone's name that this line did not write. */
  onLetter(letter: Letter): Promise<void> | void;
  onPresence(present: Present): void;
  onState(state: LineState): void;
  /** Whether this key has a seat. No crowd of strangers can then delay or displace it. */
  isSeated?(key: string): boolean;
}

export interface Line {
  /** Replaces whatever was said before. The content must not be changed afterwards. */
  say(content: unknown): void;
  /** Drops what is not yet sent. The listener hears no more. */
  close(farewell?: unknown): Promise<void>;
}

export function openLine(invitation: Invitation, role: Role, listener: Listener): Line {
  return new OpenLine(invitation, role, listener);
}

class OpenLine implements Line {
  private readonly table: Table;
  private readonly relays: Relay[];
  private readonly telling = new Alarm(() => this.tell());
  private readonly watchingPage = new AbortController();
  private state: LineState = { isLive: false };
  private present: Present = { referee: false, players: [], watchers: 0 };
  private closing: Promise<void> | undefined;

  constructor(
    invitation: Invitation,
    role: Role,
    private readonly listener: Listener,
  ) {
    this.table = this.tableFor(invitation, role);
    this.relays = [...new Set(invitation.relays)].map((url) => new Relay(url, this.table));
    this.telling.set(0);

    const { signal } = this.watchingPage;
    globalThis.document?.addEventListener('visibilitychange', () => this.wakeIfShown(), { signal });
    globalThis.addEventListener?.('online', () => this.wake(), { signal });
  }

  say(content: unknown): void {
    if (!this.closing) this.table.outbox?.say(content);
  }

  close(farewell?: unknown): Promise<void> {
    this.closing ??= this.hangUp(farewell);
    return this.closing;
  }

  private tableFor(invitation: Invitation, role: Role): Table {
    const { referee } = invitation;
    // A watcher signs nothing, and needs only a name for its note.
    const keys = 'keys' in role ? role.keys : { public: toBase64Url(randomBytes(32)), private: '' };
    const seals = new Seals(invitation, keys);
    const isKnown = (key: string): boolean =>
      key === referee || key === keys.public || this.listener.isSeated?.(key) === true;
    const writes: Topic = { kind: role.as === 'referee' ? 'board' : 'report', owner: keys.public };
    return {
      seals,
      inbox: new Inbox(seals, {
        onLetter: (letter) => this.listener.onLetter(letter),
        onDone: () => this.publish(false),
        isKnown,
      }),
      outbox:
        'keys' in role ? new Outbox(seals, writes, (isNew) => this.publish(isNew)) : undefined,
      presence: new Presence(seals, referee, isKnown),
      hears: { kind: role.as === 'referee' ? 'report' : 'board', owner: '+' },
      here: { kind: 'here', owner: keys.public },
      onChange: () => this.telling.set(TELLING_MS),
    };
  }

  private publish(isNew: boolean): void {
    for (const { letter } of this.relays) {
      if (isNew) letter.change();
      else letter.flush();
    }
    this.table.onChange();
  }

  private wakeIfShown(): void {
    if (!document.hidden) this.wake();
  }

  private wake(): void {
    for (const relay of this.relays) relay.wake();
  }

  private tell(): void {
    const state = this.stateNow();
    if (!this.closing && !isSame(state, this.state)) {
      this.state = state;
      this.listener.onState(state);
    }
    const { present } = this.table.presence;
    if (!this.closing && !isSame(present, this.present)) {
      this.present = present;
      this.listener.onPresence(present);
    }
  }

  private stateNow(): LineState {
    const isLive = this.relays.some((relay) => relay.isLive);
    const problems = this.relays.flatMap((relay) => relay.problem ?? []);
    if (this.table.outbox?.isTooLarge) problems.unshift(TOO_LARGE);
    return problems.length > 0 ? { isLive, problem: problems.join(' ') } : { isLive };
  }

  private async hangUp(farewell: unknown): Promise<void> {
    this.watchingPage.abort();
    this.table.inbox.clear();
    const last = this.table.outbox?.close(farewell);
    await Promise.all(this.relays.map((relay) => relay.close(last)));
  }
}

function isSame(one: unknown, another: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(another);
}
