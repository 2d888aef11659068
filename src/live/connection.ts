// An MQTT connection to one relay, which comes back by itself.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { IClientOptions, MqttClient } from 'mqtt';
import { type Fault, problemWith, wordsFor } from './problems';
import { Alarm, Backoff, within } from './timing';

/** A relay gives a silent phone up after one and a half times this, and so does the phone. */
const KEEPALIVE_SECONDS = 10;
const ANSWER_MS = 8000;
const PROBE_MS = 1500;
const PARTING_MS = 1000;
const LONGEST_WAIT_MS = 5000;
/** MQTT 3.1.1 can refuse a message only by hanging up, so brief connections in a row are a no. */
const BRIEF_MS = 3000;
const BRIEF_IN_A_ROW = 3;

export interface Message {
  topic: string;
  payload: Uint8Array;
}

interface Events {
  onOpen(): void;
  onMessage(message: Message, isRetained: boolean): void;
  /** A connection was lost, or could not be made. */
  onClose(): void;
}

export class Connection {
  /** Why the last try failed. A connection that drops is no problem until the next one fails. */
  problem: string | undefined;
  private client: MqttClient | undefined;
  /** Settles when the latest try has connected or failed. */
  private trying: Promise<void> | undefined;
  private connectedAt: number | undefined;
  private briefInARow = 0;
  private isEnding = false;
  /** The same for each try, so that the relay drops a dead connection as its successor arrives. */
  private readonly clientId = bytesToHex(randomBytes(11));
  private readonly backoff = new Backoff(LONGEST_WAIT_MS);
  private readonly retry = new Alarm(() => this.connect());

  /** `willTopic` is cleared by the relay when the connection is lost. */
  constructor(
    private readonly url: string,
    private readonly willTopic: string,
    private readonly events: Events,
  ) {
    this.problem = problemWith(url, globalThis.location?.protocol);
    if (!this.problem) this.connect();
  }

  publish({ topic, payload }: Message): void {
    // The library's types ask for Node's Buffer, but it writes any bytes.
    this.client?.publish(topic, payload as never, { retain: true });
  }

  /** False if the relay refuses or does not answer, and the connection is then made afresh. */
  async subscribe(topics: string[], ms = ANSWER_MS): Promise<boolean> {
    const { client } = this;
    if (!client?.connected) return false;
    try {
      if (!(await within(ms, client.subscribeAsync(topics)))) this.drop(client);
    } catch {
      this.drop(client, client.connected ? 'refused' : undefined);
    }
    return this.isCurrent(client);
  }

  /** After sleep a socket can look open and be dead, so an open one must answer to `topic`. */
  async wake(topic: string): Promise<void> {
    if (this.client?.connected) await this.subscribe([topic], PROBE_MS);
    else if (this.client) this.drop(this.client);
    if (this.retry.isSet) this.connect();
  }

  /** A `farewell` is worth a short wait for a connection that is still being made. */
  async end(topic: string, farewell?: Message): Promise<void> {
    this.isEnding = true;
    this.retry.clear();
    await within(PARTING_MS, this.part(topic, farewell));
    this.trying = undefined;
    if (this.client) this.drop(this.client);
  }

  private async part(topic: string, farewell?: Message): Promise<void> {
    if (farewell) await this.trying;
    if (!this.client?.connected) return;
    if (farewell) this.publish(farewell);
    this.publish({ topic: this.willTopic, payload: new Uint8Array() });
    // Its answer shows that the relay has read all that went before.
    await this.subscribe([topic]);
    await this.client?.endAsync();
  }

  private connect(): void {
    this.retry.clear();
    this.trying = import('mqtt').then(
      ({ default: mqtt }) => this.trying && this.follow(mqtt.connect(this.url, this.options())),
      () => this.fail('notLoaded'),
    );
  }

  private options(): IClientOptions {
    return {
      clientId: this.clientId,
      protocolVersion: 4,
      clean: true,
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: ANSWER_MS,
      will: { topic: this.willTopic, payload: '', retain: true },
      // Each try has a client of its own, so nothing that an old one queued is ever sent.
      reconnectPeriod: 0,
      resubscribe: false,
      // The default timer is a worker made from a blob, which the page's policy forbids.
      timerVariant: 'native',
      // The cache is 65,536 buffers, made at the first write.
      writeCache: false,
    };
  }

  private follow(client: MqttClient): Promise<void> {
    this.client = client;
    let fault: Fault | undefined = this.connectedAt === undefined ? 'silent' : 'down';
    const answered = (): void => {
      if (fault === 'silent') fault = 'noRelay';
    };
    // Before the library's parser, which gives up at once on bytes that are not MQTT.
    client.stream.once('connect', answered).prependOnceListener('data', answered);
    client.on('packetreceive', ({ cmd }) => {
      if (cmd === 'connack') fault = 'refused';
    });
    client.on('message', (topic, payload, { retain }) => {
      if (this.isCurrent(client)) this.events.onMessage({ topic, payload }, retain);
    });
    return new Promise((settle) => {
      const lost = (): void => {
        if (client === this.client) this.drop(client, fault ?? this.faultInHangingUp());
        settle();
      };
      client.on('error', lost).on('close', lost);
      client.on('connect', () => {
        fault = undefined;
        this.connectedAt = performance.now();
        if (this.isCurrent(client)) this.events.onOpen();
        settle();
      });
    });
  }

  private faultInHangingUp(): Fault | undefined {
    const isBrief = performance.now() - (this.connectedAt ?? 0) < BRIEF_MS;
    this.briefInARow = isBrief ? this.briefInARow + 1 : 0;
    return this.briefInARow >= BRIEF_IN_A_ROW ? 'dropping' : undefined;
  }

  private isCurrent(client: MqttClient): boolean {
    return client === this.client && !this.isEnding;
  }

  private drop(client: MqttClient, fault?: Fault): void {
    if (client !== this.client) return;
    this.client = undefined;
    client.end(true).stream.destroy();
    this.fail(fault);
  }

  private fail(fault?: Fault): void {
    if (this.isEnding) return;
    if (fault) this.problem = wordsFor(fault, this.url);
    this.retry.set(this.backoff.next());
    this.events.onClose();
  }
}
