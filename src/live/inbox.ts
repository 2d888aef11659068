// Letters on their way to the listener: checked, thinned out, and handed over one at a time.
import { Recent } from './recent';
import { type Postmark, type Seals, type Topic, unpack } from './seals';
import { Alarm, Pace, within } from './timing';

/** After this long with one letter, the listener is handed the next all the same. */
const PATIENCE_MS = 3000;
const WRITERS_PER_SIGNER = 4;
const SIGNERS_KEPT = 64;
const STRANGERS_WAITING = 128;
const STRANGERS_AT_ONCE = 32;
const STRANGER_GAP_MS = 500;

/** Decrypted, with its signature checked. Its shape is not checked. */
export interface Letter {
  kind: 'board' | 'report';
  signer: string;
  content: unknown;
}

export interface LetterTopic extends Topic {
  kind: Letter['kind'];
}

interface Arrival extends Postmark {
  topic: LetterTopic;
  /** Sealed while its signer is a stranger, and after that only packed. */
  bytes: Uint8Array;
}

interface Reader {
  onLetter(letter: Letter): Promise<void> | void;
  /** A letter is finished with, so `isBusyWith` may have changed. */
  onDone(): void;
  isKnown(signer: string): boolean;
}

export class Inbox {
  /** Genuine letters, in the order that they came. */
  private waiting: Arrival[] = [];
  private readonly inHand = new Set<Arrival>();
  /** For each signer, the id of the last genuine letter. */
  private readonly lastOpened = new Recent<string>(SIGNERS_KEPT);
  /** Keys cost nothing to make, so letters from new ones wait unopened, and are rationed. */
  private readonly strangers = new Recent<Arrival>(STRANGERS_WAITING);
  private readonly strangersPace = new Pace(STRANGERS_AT_ONCE, STRANGER_GAP_MS);
  private readonly nextStranger = new Alarm(() => this.handOver());
  private isHandingOver = false;

  constructor(
    private readonly seals: Seals,
    private readonly reader: Reader,
  ) {}

  receive(topic: LetterTopic, sealed: Uint8Array): void {
    if (this.seals.wrote(sealed)) return;
    const postmark = this.seals.postmarkOf(topic, sealed);
    if (!postmark) return;
    const arrival = { ...postmark, topic, bytes: sealed };
    if (this.reader.isKnown(topic.owner) || this.lastOpened.has(topic.owner)) this.open(arrival);
    else this.strangers.set(arrival.id, arrival);
    this.handOver();
  }

  isBusyWith(signer: string): boolean {
    return [...this.waiting, ...this.inHand].some(({ topic }) => topic.owner === signer);
  }

  clear(): void {
    this.waiting = [];
    this.strangers.clear();
    this.nextStranger.clear();
  }

  private open(arrival: Arrival): void {
    const { topic, id } = arrival;
    if (this.lastOpened.get(topic.owner) === id) return;
    const packed = this.seals.openLetter(topic, arrival.bytes);
    if (!packed) return;
    this.lastOpened.set(topic.owner, id);
    this.waiting = thinned([...this.waiting, { ...arrival, bytes: packed }], topic);
  }

  private async handOver(): Promise<void> {
    if (this.isHandingOver) return;
    this.isHandingOver = true;
    for (let next = this.take(); next; next = this.take()) {
      await within(PATIENCE_MS, this.deliver(next));
    }
    this.isHandingOver = false;
  }

  private take(): Arrival | undefined {
    if (this.waiting.length === 0) this.admitStranger();
    return this.waiting.shift();
  }

  /** The latest first, so that someone who joins now is not behind a pile of old reports. */
  private admitStranger(): void {
    const strangers = [...this.strangers.values()];
    const signer = strangers.at(-1)?.topic.owner;
    if (!signer) return;
    if (this.strangersPace.waitMs === 0) {
      this.strangersPace.spend();
      for (const arrival of strangers.filter(({ topic }) => topic.owner === signer)) {
        this.strangers.delete(arrival.id);
        this.open(arrival);
      }
    }
    this.nextStranger.set(this.strangersPace.waitMs);
  }

  private async deliver(arrival: Arrival): Promise<void> {
    const { kind, owner: signer } = arrival.topic;
    const unpacked = unpack(arrival.bytes);
    this.inHand.add(arrival);
    try {
      if (unpacked) await this.reader.onLetter({ kind, signer, ...unpacked });
    } catch (error) {
      // The same letter gets another chance when a relay next delivers it.
      this.lastOpened.set(signer, '');
      console.error(error);
    }
    this.inHand.delete(arrival);
    this.reader.onDone();
  }
}

/**
 * Each letter is a whole record, so one writer's latest stands for its others. Only clocks order two
 * writers' letters, so a few writers are kept, and the listener goes by the records' own numbers.
 */
function thinned(waiting: Arrival[], { owner }: Topic): Arrival[] {
  const latestFirst = waiting
    .filter(({ topic }) => topic.owner === owner)
    .sort((one, another) => another.time - one.time);
  const kept = latestFirst
    .filter((letter) => letter === latestFirst.find(({ writer }) => writer === letter.writer))
    .slice(0, WRITERS_PER_SIGNER);
  return waiting.filter((letter) => letter.topic.owner !== owner || kept.includes(letter));
}
