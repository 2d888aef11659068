// A line's business with one relay: hear what it holds, then keep this phone's two topics there.
import { equalBytes } from '@noble/ciphers/utils.js';
import { Connection, type Message } from './connection';
import type { Inbox } from './inbox';
import { Keeper } from './keeper';
import type { Outbox } from './outbox';
import type { Presence } from './presence';
import type { Seals, Topic } from './seals';
import { Alarm } from './timing';

/** Phones that arrive together cause one check. */
const CHECK_MS = 500;

/** What the relays of one line share. */
export interface Table {
  seals: Seals;
  inbox: Inbox;
  presence: Presence;
  /** A watcher has none. */
  outbox?: Outbox;
  /** Where the others' letters come from. */
  hears: Topic;
  here: Topic;
  onChange(): void;
}

export class Relay {
  isLive = false;
  readonly letter = new Keeper(() => this.publishLetter());
  private readonly note = new Keeper(() => this.publishNote());
  private readonly nextCheck = new Alarm(() => this.check());
  private readonly connection: Connection;
  private readonly everyonesNotes: string;

  constructor(
    private readonly url: string,
    private readonly table: Table,
  ) {
    this.everyonesNotes = table.seals.nameOf({ kind: 'here', owner: '+' });
    this.connection = new Connection(url, table.seals.nameOf(table.here), {
      onOpen: () => this.start(),
      onMessage: (message, isRetained) => this.hear(message, isRetained),
      onClose: () => this.stop(),
    });
  }

  get problem(): string | undefined {
    return this.connection.problem;
  }

  wake(): void {
    this.connection.wake(this.everyonesNotes);
  }

  close(farewell?: Message): Promise<void> {
    this.stop();
    return this.connection.end(this.everyonesNotes, farewell);
  }

  private async start(): Promise<void> {
    const { connection, table } = this;
    // MQTT does not say when it has sent all that it retains, but sends it with the answer to a
    // subscription. So the answer to a second one comes after what the first one found.
    if (table.outbox && !(await connection.subscribe([table.outbox.topicName]))) return;
    if (!(await connection.subscribe([table.seals.nameOf(table.hears), this.everyonesNotes]))) {
      return;
    }
    this.isLive = true;
    connection.problem = undefined;
    this.note.start();
    this.letter.start();
    table.onChange();
  }

  private stop(): void {
    this.isLive = false;
    this.note.stop();
    this.letter.stop();
    this.nextCheck.clear();
    this.table.presence.forget(this.url);
    this.table.onChange();
  }

  private hear({ topic: name, payload }: Message, isRetained: boolean): void {
    const { seals, inbox, outbox, hears } = this.table;
    const topic = seals.topicNamed(name);
    if (!topic) return;
    const { kind, owner } = topic;
    if (kind === 'here') {
      this.hearNote(topic, payload, isRetained);
    } else if (name === outbox?.topicName) {
      inbox.receive({ kind, owner }, payload);
      this.letter.hear(outbox.latest !== undefined && equalBytes(payload, outbox.latest));
    } else if (kind === hears.kind) {
      inbox.receive({ kind, owner }, payload);
    }
  }

  private hearNote(topic: Topic, payload: Uint8Array, isRetained: boolean): void {
    const { seals, presence, here } = this.table;
    const news = presence.hear(this.url, topic, payload);
    if (topic.owner === here.owner) this.note.hear(news !== 'void' && seals.wrote(payload));
    else if (news === 'arrived' && !isRetained) this.nextCheck.set(CHECK_MS);
    this.table.onChange();
  }

  /** A relay can forget a topic without a word, which matters only when someone arrives. */
  private check(): void {
    const { outbox } = this.table;
    this.note.doubt();
    this.letter.doubt();
    this.connection.subscribe([this.everyonesNotes, ...(outbox ? [outbox.topicName] : [])]);
  }

  private publishNote(): boolean {
    const { seals, here, outbox } = this.table;
    const payload = seals.sealNote(here, { isWatcher: !outbox });
    this.connection.publish({ topic: seals.nameOf(here), payload });
    return true;
  }

  private publishLetter(): boolean {
    const { inbox, outbox, here } = this.table;
    // A letter in this phone's own name may be a rival's, so the listener has its say first.
    if (!outbox?.latest || outbox.isSealing || inbox.isBusyWith(here.owner)) return false;
    this.connection.publish({ topic: outbox.topicName, payload: outbox.latest });
    return true;
  }
}
