import { Duplex } from 'node:stream';
import { allowance } from './limits.js';

/** @typedef {import('ws').WebSocket} WebSocket */

/** Roughly what a waiting write takes beside its bytes, which may be as few as two. */
const WRITE_OVERHEAD_BYTES = 512;

/** The open WebSockets, each as a stream of MQTT packets that holds a bounded number of bytes. */
export class Connections {
  /**
   * The bytes held for each: what it has yet to read, and what it has only half sent.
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
   * @param {Duplex} wire The TCP connection under it.
   * @returns {Duplex}
   */
  add(socket, wire) {
    const stream = new Duplex({
      read: () => socket.resume(),
      // Never waits for the reader: Aedes would hold up every table until a slow one caught up.
      writev: (parts, done) => {
        const bytes = Buffer.concat(parts.map(({ chunk }) => chunk));
        socket.send(bytes, this.#holdUntilSent(stream, bytes));
        done();
      },
      destroy: (error, done) => {
        this.#allBacklog -= this.#backlogs.get(stream) ?? 0;
        this.#backlogs.delete(stream);
        socket.terminate();
        done(error);
      },
    });
    this.#backlogs.set(stream, 0);
    this.#receive(stream, socket, wire);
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
   * @param {Duplex} wire
   * @returns {void}
   */
  #receive(stream, socket, wire) {
    const { pieces, rateWindowMs, packetBytes } = this.#limits;
    const withinRate = allowance(pieces, rateWindowMs, this.#now);
    const count = () => {
      if (!withinRate()) stream.destroy();
    };
    let unread = Buffer.alloc(0);
    let unfinished = 0;
    /** @type {(bytes: number) => void} */
    const setUnfinished = (bytes) => {
      this.#hold(stream, bytes - unfinished);
      unfinished = bytes;
    };

    // Counted here, since ws says nothing of a frame until all of it has come.
    wire.prependListener('data', (chunk) => setUnfinished(unfinished + chunk.length));
    socket.on('pong', count);
    socket.on('ping', (bytes) => {
      count();
      socket.pong(bytes, false, this.#holdUntilSent(stream, bytes));
    });
    socket.on('message', (frame, isBinary) => {
      if (!isBinary) stream.destroy();
      count();
      unread = Buffer.concat([unread, /** @type {Buffer} */ (frame)]);
      let length = packetLength(unread);
      while (length && length <= Math.min(unread.length, packetBytes) && !stream.destroyed) {
        if (!stream.push(unread.subarray(0, length))) socket.pause();
        count();
        unread = unread.subarray(length);
        length = packetLength(unread);
      }
      if (length && length > packetBytes) stream.destroy();
      // A copy, or what is left would keep the whole frame in memory.
      unread = Buffer.from(unread);
      setUnfinished(unread.length);
    });
  }

  /**
   * @param {Duplex} stream
   * @param {Buffer} bytes
   * @returns {() => void} To call once they are sent.
   */
  #holdUntilSent(stream, bytes) {
    const cost = bytes.length + WRITE_OVERHEAD_BYTES;
    this.#hold(stream, cost);
    return () => this.#hold(stream, -cost);
  }

  /**
   * Adds to a connection's backlog. Past a limit, the connection with the largest is ended.
   * @param {Duplex} stream
   * @param {number} bytes
   * @returns {void}
   */
  #hold(stream, bytes) {
    const before = this.#backlogs.get(stream);
    if (before === undefined) return;
    this.#backlogs.set(stream, before + bytes);
    this.#allBacklog += bytes;
    if (before + bytes > this.#limits.backlogBytes) stream.destroy();
    if (this.#allBacklog > this.#limits.allBacklogBytes) {
      const [slowest] = [...this.#backlogs].reduce((a, b) => (b[1] > a[1] ? b : a));
      slowest.destroy();
    }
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
