import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Aedes } from 'aedes';
import { allowance } from './limits.js';

/**
 * @typedef {import('aedes').Client} Client
 * @typedef {import('./tables.js').Message} Message
 * @typedef {import('./tables.js').Tables} Tables
 * @typedef {import('./limits.js').Limits} Limits
 */

const NAME = '[\\w-]{22,43}';
const TOPIC = new RegExp(`^firefight/${NAME}/(board|(report|here)/${NAME})$`);
const WILL_TOPIC = new RegExp(`^firefight/${NAME}/here/${NAME}$`);
const FILTER = new RegExp(`^firefight/${NAME}/(board|(report|here)/(${NAME}|\\+))$`);

/**
 * An MQTT broker that carries Firefight's topics only, and keeps each connection to one table.
 * @param {Tables} tables
 * @param {Limits} limits
 * @param {() => number} now
 * @returns {Promise<Aedes>}
 */
export async function createBroker(tables, limits, now) {
  /** @type {WeakMap<Client, Guest>} */
  const guests = new WeakMap();
  /** @type {(client: Client | null) => Guest} */
  const guestOf = (client) => {
    const guest = client && guests.get(client);
    if (!guest) throw new Error('Not connected');
    return guest;
  };

  const broker = await Aedes.createBroker({
    persistence: retainedOnly(tables),
    connectTimeout: 10_000,
    // No queue: deliveries never wait, and Aedes empties a long queue by recursion.
    concurrency: 0,
    preConnect(client, greeting, done) {
      const guest = new Guest(client, tables, limits, now);
      guests.set(client, guest);
      const refusal = errorOf(() => guest.greet(greeting));
      done(refusal, !refusal);
    },
    authorizePublish(client, message, done) {
      done(errorOf(() => guestOf(client).publish(message)));
    },
    authorizeSubscribe(client, subscription, done) {
      const refusal = errorOf(() => guestOf(client).request());
      if (refusal) return done(refusal);
      // No subscription, with no error, answers "refused" and leaves the connection open.
      const denied = errorOf(() => guestOf(client).subscribe(subscription.topic));
      done(null, denied ? null : subscription);
    },
    // A kept message may be replaced while it waits its turn, and must not follow the newer one.
    authorizeForward(_, message) {
      const kept = tables.messages(tableOf(message.topic)).get(message.topic);
      return message.retain && message.payload !== kept?.payload ? null : message;
    },
  });
  broker.on('unsubscribe', (filters, client) => guests.get(client)?.unsubscribe(filters));

  // Aedes forgets a subscription a moment late, and so loses track of one made again meanwhile.
  const unsubscribe = broker.unsubscribe.bind(broker);
  broker.unsubscribe = (filter, deliver, done) => {
    unsubscribe(filter, deliver, () => {});
    done?.();
  };
  return broker;
}

/** What one connection may do. Each method throws to refuse. */
class Guest {
  /** @type {string | undefined} */
  #table;
  /** @type {Set<string>} */
  #filters = new Set();
  #client;
  #tables;
  #limits;
  #withinRate;

  /**
   * @param {Client} client
   * @param {Tables} tables
   * @param {Limits} limits
   * @param {() => number} now
   */
  constructor(client, tables, limits, now) {
    this.#client = client;
    this.#tables = tables;
    this.#limits = limits;
    this.#withinRate = allowance(limits.requests, limits.rateWindowMs, now);
  }

  /**
   * Checks the will, and rewrites the terms that the client asked for.
   * @param {import('aedes').ConnectPacket} greeting
   * @returns {void}
   */
  greet(greeting) {
    const { will, clientId, keepalive } = greeting;
    if (clientId.length > this.#limits.idCharacters) throw new Error('The id is too long');
    if (will) this.#check(will, WILL_TOPIC, this.#limits.willBytes);
    // A second connection with an id ends the first, so an id counts only within its own table.
    greeting.clientId = will && clientId ? `${this.#table}/${clientId}` : randomUUID();
    greeting.clean = true;
    greeting.keepalive = Math.min(keepalive || Infinity, this.#limits.keepaliveSeconds);
  }

  /**
   * @param {Message} message
   * @returns {void}
   */
  publish(message) {
    // The will of a connection that was ended for its rate must still go out.
    if (!this.#client.closed) this.request();
    this.#check(message, TOPIC, this.#limits.messageBytes);
    // Kept now, as Aedes acknowledges a message before it asks to have it stored.
    if (message.retain) this.#tables.keep(tableOf(message.topic), message);
  }

  /**
   * @param {string} filter
   * @returns {void}
   */
  subscribe(filter) {
    if (!FILTER.test(filter)) throw new Error('Not a topic of one table');
    if (!this.#filters.has(filter) && this.#filters.size >= this.#limits.subscriptions) {
      throw new Error('Too many subscriptions');
    }
    this.#sitAt(tableOf(filter));
    this.#filters.add(filter);
  }

  /**
   * @param {string[]} filters
   * @returns {void}
   */
  unsubscribe(filters) {
    for (const filter of filters) this.#filters.delete(filter);
  }

  /** @returns {void} */
  request() {
    if (!this.#withinRate()) throw new Error('Too many messages');
  }

  /**
   * @param {{ topic: string, qos?: number, payload: Buffer | string }} message
   * @param {RegExp} topics
   * @param {number} mostBytes
   * @returns {void}
   */
  #check({ topic, qos = 0, payload }, topics, mostBytes) {
    if (!topics.test(topic)) throw new Error('Not a topic of a table');
    if (qos > 1) throw new Error('QoS 2 is not carried');
    if (payload.length > mostBytes) throw new Error('The message is too large');
    this.#sitAt(tableOf(topic));
  }

  /**
   * The first table that a connection names is its only one.
   * @param {string} table
   * @returns {void}
   */
  #sitAt(table) {
    if (table === this.#table) return;
    if (this.#table) throw new Error('One connection serves one table');
    if (this.#client.conn.destroyed) throw new Error('Not connected');
    this.#client.conn.once('close', this.#tables.join(table));
    this.#table = table;
  }
}

/**
 * Aedes's storage, for a broker with no sessions. The stock one keeps an entry for each client that
 * it has ever seen, and searches every table's messages for each subscription.
 * @param {Tables} tables
 * @returns {object}
 */
function retainedOnly(tables) {
  const nothing = async () => {};
  const none = () => Readable.from([]);
  return {
    /** @type {(filters: string[]) => Readable} */
    createRetainedStreamCombi: (filters) => Readable.from(retained(tables, filters)),
    storeRetained: nothing,
    subscriptionsByTopic: async () => [],
    outgoingStream: none,
    streamWill: none,
    setup: nothing,
    putWill: nothing,
    delWill: nothing,
    cleanSubscriptions: nothing,
    outgoingEnqueueCombi: nothing,
    outgoingClearMessageId: nothing,
    outgoingUpdate: nothing,
    incomingGetPacket: nothing,
  };
}

/**
 * @param {Tables} tables
 * @param {string[]} filters
 * @returns {Generator<Message>}
 */
function* retained(tables, filters) {
  for (const filter of filters) {
    for (const message of tables.messages(tableOf(filter)).values()) {
      const matches = filter.endsWith('+')
        ? message.topic.startsWith(filter.slice(0, -1))
        : message.topic === filter;
      if (matches) yield message;
    }
  }
}

/**
 * @param {string} topic
 * @returns {string}
 */
function tableOf(topic) {
  return topic.split('/')[1] ?? '';
}

/**
 * @param {() => void} check
 * @returns {Error | null}
 */
function errorOf(check) {
  try {
    check();
    return null;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}
