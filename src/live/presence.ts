// Who is at the table, by the notes that the relays hold.
import { Recent } from './recent';
import type { Seals, Topic } from './seals';

const PHONES_PER_RELAY = 100;
const SPENT_NOTES_KEPT = 500;

/** It counts this phone too. */
export interface Present {
  referee: boolean;
  /** Their public keys, sorted. */
  players: string[];
  watchers: number;
}

interface Note {
  id: string;
  isWatcher: boolean;
}

export class Presence {
  /** For each relay, the note of each phone that is on it. */
  private readonly relays = new Map<string, Recent<Note>>();
  /** Notes that were cleared or replaced. Posting one again brings nobody back. */
  private readonly spent = new Recent<true>(SPENT_NOTES_KEPT);

  constructor(
    private readonly seals: Seals,
    private readonly referee: string,
    private readonly isKnown: (key: string) => boolean,
  ) {}

  /** A phone has `arrived`, or has `stayed`; or the note is `void`. */
  hear(url: string, topic: Topic, sealed: Uint8Array): 'arrived' | 'stayed' | 'void' {
    const notes = this.relays.get(url) ?? new Recent<Note>(PHONES_PER_RELAY, this.isKnown);
    this.relays.set(url, notes);
    const before = notes.get(topic.owner);
    if (sealed.length === 0) {
      if (before) this.spent.set(before.id, true);
      notes.delete(topic.owner);
      return 'void';
    }

    const id = this.seals.postmarkOf(topic, sealed)?.id;
    if (!id || this.spent.has(id)) return 'void';
    if (before && before.id !== id) this.spent.set(before.id, true);
    notes.set(topic.owner, { id, isWatcher: this.seals.isWatchersNote(topic, sealed) });
    return before ? 'stayed' : 'arrived';
  }

  forget(url: string): void {
    this.relays.delete(url);
  }

  get present(): Present {
    const notes = new Map([...this.relays.values()].flatMap((onRelay) => [...onRelay]));
    const referee = notes.delete(this.referee);
    const players = [...notes].filter(([, note]) => !note.isWatcher).map(([key]) => key);
    return { referee, players: players.sort(), watchers: notes.size - players.length };
  }
}
