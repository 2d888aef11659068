/**
 * @typedef {import('aedes').PublishPacket} Message
 * @typedef {{ messages: Map<string, Message>, bytes: number, connections: number, usedAt: number }} Table
 */

/** The last message on each topic of each table, within the limits. */
export class Tables {
  /** @type {Map<string, Table>} */
  #tables = new Map();
  #bytes = 0;
  #limits;
  #now;

  /**
   * @param {import('./limits.js').Limits} limits
   * @param {() => number} now
   */
  constructor(limits, now) {
    this.#limits = limits;
    this.#now = now;
  }

  /**
   * Counts a connection to a table, or throws if there is no room.
   * @param {string} name
   * @returns {() => void} To call when the connection ends.
   */
  join(name) {
    this.forgetIdle();
    const table = this.#open(name);
    if (table.connections >= this.#limits.tableConnections) throw new Error('The table is full');
    table.connections += 1;
    return () => {
      table.connections -= 1;
      table.usedAt = this.#now();
    };
  }

  /**
   * Keeps a message in place of its topic's last, or throws if there is no room.
   * @param {string} name
   * @param {Message} message An empty one clears the topic.
   * @returns {void}
   */
  keep(name, { topic, qos, payload }) {
    const table = this.#open(name);
    const last = table.messages.get(topic);
    const growth = payload.length - (last?.payload.length ?? 0);
    if (payload.length === 0) {
      table.messages.delete(topic);
    } else {
      if (!last && table.messages.size >= this.#limits.tableTopics) {
        throw new Error('The table has too many topics');
      }
      if (table.bytes + growth > this.#limits.tableBytes) throw new Error('The table is too large');
      while (this.#bytes + growth > this.#limits.allTablesBytes) this.#forgetOneBut(table);
      table.messages.set(topic, {
        cmd: 'publish',
        topic,
        qos,
        payload: ownCopy(payload),
        retain: true,
        dup: false,
      });
    }
    table.bytes += growth;
    this.#bytes += growth;
  }

  /**
   * @param {string} name
   * @returns {ReadonlyMap<string, Message>} By topic.
   */
  messages(name) {
    return this.#tables.get(name)?.messages ?? new Map();
  }

  /** @returns {void} */
  forgetIdle() {
    const longAgo = this.#now() - this.#limits.idleMs;
    for (const [name, table] of this.#unattended()) {
      if (table.usedAt <= longAgo) this.#forget(name, table);
    }
  }

  /**
   * @param {string} name
   * @returns {Table}
   */
  #open(name) {
    const known = this.#tables.get(name);
    if (known) return known;
    const table = { messages: new Map(), bytes: 0, connections: 0, usedAt: this.#now() };
    if (this.#tables.size >= this.#limits.tables) this.#forgetOneBut(table);
    this.#tables.set(name, table);
    return table;
  }

  /**
   * Makes room at the cost of the table that was left longest ago. Its phones publish again when
   * they return.
   * @param {Table} spared
   * @returns {void}
   */
  #forgetOneBut(spared) {
    const [oldest] = this.#unattended()
      .filter(([, table]) => table !== spared)
      .sort(([, a], [, b]) => a.usedAt - b.usedAt);
    if (!oldest) throw new Error('The relay is full');
    this.#forget(...oldest);
  }

  /** @returns {[string, Table][]} */
  #unattended() {
    return [...this.#tables].filter(([, table]) => table.connections === 0);
  }

  /**
   * @param {string} name
   * @param {Table} table
   * @returns {void}
   */
  #forget(name, table) {
    this.#tables.delete(name);
    this.#bytes -= table.bytes;
  }
}

/**
 * A payload arrives as a slice of a larger buffer, and would keep all of that in memory.
 * @param {Buffer | string} payload
 * @returns {Buffer}
 */
function ownCopy(payload) {
  return Buffer.alloc(payload.length, payload);
}
