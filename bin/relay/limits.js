const KiB = 1024;
const MiB = 1024 * KiB;

/** What the relay allows. docs/hosting.md states these. */
export const LIMITS = {
  messageBytes: 64 * KiB,
  /** A message with its topic. */
  packetBytes: 65 * KiB,
  willBytes: 4 * KiB,
  idCharacters: 128,

  /** The next two are counted for each connection, over this time. */
  rateWindowMs: 10_000,
  /** Messages sent, and subscriptions made. */
  requests: 500,
  /** Frames and packets of any kind. A client may send a packet in several frames. */
  pieces: 10_000,

  subscriptions: 128,
  keepaliveSeconds: 120,
  /** Bytes on their way to or from one slow connection, and all of them. */
  backlogBytes: 4 * MiB,
  allBacklogBytes: 64 * MiB,

  tableConnections: 64,
  tableTopics: 128,
  tableBytes: 2 * MiB,
  idleMs: 12 * 60 * 60_000,

  connections: 2000,
  tables: 500,
  allTablesBytes: 64 * MiB,
};

/** @typedef {typeof LIMITS} Limits */

/**
 * Makes a function that counts one use, and says whether it is within `most` for this window.
 * @param {number} most
 * @param {number} windowMs
 * @param {() => number} now
 * @returns {() => boolean}
 */
export function allowance(most, windowMs, now) {
  let opened = now();
  let used = 0;
  return () => {
    if (now() - opened >= windowMs) {
      opened = now();
      used = 0;
    }
    used += 1;
    return used <= most;
  };
}
