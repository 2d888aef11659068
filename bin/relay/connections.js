import { Duplex } from 'node:stream';
import { allowance } from './limits.js';

/** @typedef {import('ws').WebSocket} WebSocket */

/** The open WebSockets, each as a stream of MQTT packets that holds a bounded number of bytes. */
export class Connections {
  /**
   * The bytes that each has yet to read.
   * @type {Map<Duplex, number>}
   */
  #backlogs = new Map();
  #allBacklog = 0;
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

  /** @returns {boolean} */
  get full() {
    return this.#backlogs.size >= this.#limits.connections;
  }

  /**
   * @param {WebSocket} socket
   * @returns {Duplex}
   */
  add(socket) {
    const stream = new Duplex({
      read: () => socket.resume(),
      // Never waits for the reader: Aedes would hold up every table until a slow one caught up.
      writev: (parts, done) => {
        this.#send(stream, socket, Buffer.concat(parts.map(({ chunk }) => chunk)));
        done();
      },
      destroy: (error, done) => {
        this.#owe(stream, -(this.#backlogs.get(stream) ?? 0));
        this.#backlogs.delete(stream);
        socket.terminate();
        done(error);
      },
    });
    this.#backlogs.set(stream, 0);
    this.#receive(stream, socket);
    // What came before the end is still read, as it may be a last message or a goodbye.
    socket.on('close', () => stream.push(null));
    socket.on('error', () => stream.destroy());
    return stream;
  }

  /** @returns {void} */
  closeAll() {
    for (const stream of this.#backlogs.keys()) stream.destroy();
  }

  /**
   * Passes on whole packets only. Aedes would gather one of any size, up to MQTT's 256 MB.
   * @param {Duplex} stream
   * @param {WebSocket} socket
   * @returns {void}
   */
  #receive(stream, socket) {
    const { pieces, rateWindowMs, packetBytes } = this.#limits;
    const withinRate = allowance(pieces, rateWindowMs, this.#now);
    const count = () => {
      if (!withinRate()) stream.destroy();
    };
    let unread = Buffer.alloc(0);

    socket.on('ping', count);
    socket.on('pong', count);
    socket.on('message', (frame, isBinary) => {
      if (!isBinary) stream.destroy();
      count();
      unread = Buffer.concat([unread, /** @type {Buffer} */ (frame)]);
      while (!stream.destroyed) {
        const length = packetLength(unread);
        if (length === undefined) return;
        if (length > packetBytes) return void stream.destroy();
        if (length > unread.length) return;
        if (!stream.push(unread.subarray(0, length))) socket.pause();
        unread = unread.subarray(length);
        count();
      }
    });
  }

  /**
   * @param {Duplex} stream
   * @param {WebSocket} socket
   * @param {Buffer} bytes
   * @returns {void}
   */
  #send(stream, socket, bytes) {
    this.#owe(stream, bytes.length);
    socket.send(bytes, () => this.#owe(stream, -bytes.length));
    if (socket.bufferedAmount > this.#limits.backlogBytes) stream.destroy();
    if (this.#allBacklog > this.#limits.allBacklogBytes) {
      const [slowest] = [...this.#backlogs].reduce((a, b) => (b[1] > a[1] ? b : a));
      slowest.destroy();
    }
  }

  /**
   * @param {Duplex} stream
   * @param {number} bytes
   * @returns {void}
   */
  #owe(stream, bytes) {
    const backlog = this.#backlogs.get(stream);
    if (backlog === undefined) return;
    this.#backlogs.set(stream, backlog + bytes);
    this.#allBacklog += bytes;
  }
}

/**
 * The length of the MQTT packet that starts `bytes`, once its header is there: a byte for the
 * type, then up to four with seven bits each of the length that remains.
 * @param {Buffer} bytes
 * @returns {number | undefined}
 */
function packetLength(bytes) {
  let remaining = 0;
  for (const [place, byte] of bytes.subarray(1, 5).entries()) {
    remaining += (byte % 128) * 128 ** place;
    if (byte < 128) return 2 + place + remaining;
  }
  return bytes.length < 5 ? undefined : Infinity;
}
