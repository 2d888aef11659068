// The latest thing that this phone has said, sealed once for all its relays.
import type { Message } from './connection';
import type { Seals, Topic } from './seals';
import { Alarm, Pace } from './timing';

/** Nine in any second at most, and a quick answer to an answer does not wait. */
const AT_ONCE = 2;
const GAP_MS = 140;

export class Outbox {
  readonly topicName: string;
  latest: Uint8Array | undefined;
  /** The last thing said did not fit, so `latest` is an earlier one. */
  isTooLarge = false;
  private content: unknown;
  private latestJson: string | undefined;
  private readonly pace = new Pace(AT_ONCE, GAP_MS);
  private readonly sealing = new Alarm(() => this.seal());

  constructor(
    private readonly seals: Seals,
    private readonly topic: Topic,
    private readonly onSealed: (isNew: boolean) => void,
  ) {
    this.topicName = seals.nameOf(topic);
  }

  get isSealing(): boolean {
    return this.sealing.isSet;
  }

  say(content: unknown): void {
    this.content = content;
    this.sealing.set(this.pace.waitMs);
  }

  /** Drops what waits to be sealed, and seals the farewell, if there is one and it fits. */
  close(farewell: unknown): Message | undefined {
    this.sealing.clear();
    if (farewell === undefined) return undefined;
    const payload = this.seals.sealLetter(this.topic, JSON.stringify(farewell));
    return payload && { topic: this.topicName, payload };
  }

  private seal(): void {
    const json = JSON.stringify(this.content ?? null);
    const isNew = json !== this.latestJson;
    const sealed = isNew ? this.seals.sealLetter(this.topic, json) : this.latest;
    if (isNew) this.pace.spend();
    this.isTooLarge = !sealed;
    if (sealed) {
      this.latest = sealed;
      this.latestJson = json;
    }
    this.onSealed(isNew && !this.isTooLarge);
  }
}
