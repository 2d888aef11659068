// Everything that was done to or by each player, kept outside every phone. At the end, a player's
// wounds, Luck and rounds must be the sum of the entries that stand, each counted once.
import { expect } from 'vitest';
import { conditionOf } from '../../../../src/game/snapshot';

export class Ledger {
  /** By player: the counts that the entries add to. One who is missing cannot be audited. */
  openings = new Map();
  /** A player's own actions, and the hits that they took. */
  deeds = [];
  /** The referee's shots at players, and changes to them. */
  incoming = new Map();
  /** By deed: the referee's last word, and the steps in which it was played into the fight. */
  verdicts = new Map();
  playings = new Map();
  /** By phone and number. */
  steps = new Map();

  /** Starts again from how these players stand, with nothing on its way. */
  open(players) {
    for (const { id, snapshot } of players) {
      this.openings.set(id, countsIn(conditionOf(snapshot, id).state));
      this.deeds = this.deeds.filter(({ playerId }) => playerId !== id);
      for (const [key, { targetId }] of this.incoming)
        if (targetId === id) this.incoming.delete(key);
    }
  }

  /** For a restore in the thick of things, which may lose what was on its way. */
  abandon(players) {
    for (const { id } of players) this.openings.delete(id);
  }

  stepOf({ snapshot, step }) {
    const key = `${snapshot.phone.id}/${step?.seq}`;
    const own = this.steps.get(key) ?? {};
    this.steps.set(key, own);
    return Object.assign(own, { isUndone: step?.undone });
  }

  notePlayers(commit) {
    const { intent, before, snapshot, changes } = commit;
    const step = this.stepOf(commit);
    if (intent.type !== 'perform') return;
    const playerId = intent.actorId;
    const [was, is] = [before, snapshot].map((one) => conditionOf(one, playerId).state);
    const deed = changes.find(({ kind }) => kind === 'deeds')?.record;
    const isPlayed = deed?.doing.replay !== undefined;
    const shotId = intent.incomingId;
    this.deeds.push({ id: deed?.id, playerId, step, isPlayed, shotId, adds: gain(was, is) });
  }

  noteReferees(commit) {
    const { intent, before, changes, entry } = commit;
    const step = this.stepOf(commit);
    if (intent.type === 'withdraw') this.incoming.get(intent.id)?.withdrawals.push(step);
    for (const { kind, id, record } of intent.type === 'restore' ? [] : changes) {
      if (kind === 'incoming' && record && !before.incoming.has(id)) {
        const adds = gain(record.change?.before, record.change?.after);
        this.incoming.set(id, { ...record, step, withdrawals: [], adds });
      }
      if (kind !== 'answers' || !record) continue;
      this.verdicts.set(id, record.verdict);
      if (entry && record.verdict === 'done') {
        this.playings.set(id, [...(this.playings.get(id) ?? []), step]);
      }
    }
  }

  isSent(id) {
    const incoming = this.incoming.get(id);
    return !incoming?.step.isUndone && (incoming?.withdrawals ?? []).every((one) => one.isUndone);
  }

  stands({ id, step, isPlayed, shotId }) {
    const verdict = this.verdicts.get(id);
    if (verdict === 'refused' || verdict === 'withdrawn' || !this.isSent(shotId)) return false;
    return !step.isUndone || (isPlayed && verdict === 'done');
  }

  audit({ id, snapshot }) {
    const opening = this.openings.get(id);
    if (!opening) return;
    const own = this.deeds.filter(({ playerId }) => playerId === id);
    const theirs = [...this.incoming.values()].filter(({ targetId }) => targetId === id);
    const deeds = own.filter((deed) => this.stands(deed));
    const sent = theirs.filter((one) => this.isSent(one.id));
    const isTaken = (shotId) => shotId && deeds.some((deed) => deed.shotId === shotId);
    const changes = sent.filter(({ change, inPlaceOf }) => change && !isTaken(inPlaceOf));

    for (const deed of own.filter(({ isPlayed }) => isPlayed)) {
      const times = (this.playings.get(deed.id) ?? []).filter(({ isUndone }) => !isUndone).length;
      const isDue = deeds.includes(deed) && this.verdicts.get(deed.id) !== 'lapsed';
      expect(times, `times that deed ${deed.id} was played`).toBe(isDue ? 1 : 0);
    }
    for (const shot of sent.filter((one) => one.shot)) {
      const closers = [...deeds, ...changes].filter(
        (one) => (one.shotId ?? one.inPlaceOf) === shot.id,
      );
      expect(closers.length, `times that shot ${shot.id} was resolved`).toBe(1);
    }

    // A count stops at 0, so one that was also healed or reloaded depends on the order.
    const onlyRose = (name) => [...own, ...theirs].every(({ adds }) => !(adds[name] < 0));
    const actual = countsIn(conditionOf(snapshot, id).state);
    const parts = [opening, ...[...deeds, ...changes].map(({ adds }) => adds)];
    const names = Object.keys(Object.assign({}, actual, ...parts)).filter(onlyRose);
    for (const name of names) {
      const sum = parts.reduce((total, part) => total + (part[name] ?? 0), 0);
      expect(actual[name] ?? 0, `${name} of ${id}`).toBe(sum);
    }
  }
}

/** Every number in a condition, by its path. */
function countsIn(value, path = '') {
  if (typeof value === 'number') return { [path]: value };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return {};
  const parts = Object.entries(value).map(([key, inner]) => countsIn(inner, `${path}/${key}`));
  return Object.assign({}, ...parts);
}

function gain(before, after) {
  const [was, is] = [countsIn(before), countsIn(after)];
  const names = Object.keys({ ...was, ...is });
  return Object.fromEntries(names.map((name) => [name, (is[name] ?? 0) - (was[name] ?? 0)]));
}
