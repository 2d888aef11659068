// What a phone should hold, with no storage, drafts or patches: a list of whole states, one a commit.
// Only what a command of the fight does to the records is asked of `apply`.

import { checkRecord } from '../../src/game/check';
import { apply } from '../../src/game/commands';
import { Refusal } from '../../src/game/refusal';
import { EMPTY, recordMaps } from '../../src/game/snapshot';

const idIn = (key) => key.split('/')[1];
const contentOf = (record) => JSON.stringify(record && { ...record, history: undefined });

/** By `kind/id`. Remembered settings are no part of the game. */
export function recordsIn(snapshot) {
  const kinds = ['tables', 'characters', 'conditions', 'encounters', 'loneSeats'];
  const entries = kinds.flatMap((kind) =>
    [...snapshot[kind]].map(([id, record]) => [`${kind}/${id}`, record]),
  );
  return Object.fromEntries(entries);
}

export class Model {
  constructor(snapshot) {
    const { id, seq, fight } = snapshot.phone;
    Object.assign(this, { phoneId: id, rules: snapshot.rules, states: [] });
    this.states[seq] = { records: recordsIn(snapshot), fight, steps: [], log: [] };
  }

  get now() {
    return this.states.at(-1);
  }

  /** The state after an order from a tab that has `fight` open, or undefined where it is refused. */
  after(order, fight) {
    const { type, id } = order.command;
    if (type === 'openFight') return { ...this.now, fight: id };
    this.fight = fight;
    const state = this.#after(order);
    return state && { ...state, fight };
  }

  #after(order) {
    if (order.reverses) return this.#afterReversal(order.reverses);
    return order.change ? this.#afterEdit(order) : this.#afterPlay(order);
  }

  commit(state) {
    this.states.push(state);
  }

  #afterEdit({ command: { id, typing }, change }) {
    const key = `characters/${id}`;
    const character = structuredClone(this.now.records[key]);
    if (!character) return undefined;
    change(character);
    if (!checkRecord('characters', character).ok) return undefined;
    return this.#afterStep({ [key]: character }, [id, this.#fightOf(id)], typing);
  }

  #afterPlay({ command, check }) {
    const { now, fight } = this;
    const { records } = now;
    const lists = {};
    for (const [key, record] of Object.entries(records)) {
      const [kind] = key.split('/');
      lists[kind] = [...(lists[kind] ?? []), record];
    }
    const phone = { id: this.phoneId, seq: this.states.length - 1, fight };
    const applied = apply({ ...EMPTY, ...recordMaps(lists), phone, rules: this.rules }, command);
    const next = applied instanceof Refusal ? undefined : recordsIn(applied.snapshot);
    check?.(this.now, next, applied.entry, fight);
    if (!applied.entry) return next && this.now;

    const keys = Object.keys({ ...records, ...next });
    const changed = keys.filter((key) => contentOf(records[key]) !== contentOf(next[key]));
    const values = Object.fromEntries(changed.map((key) => [key, next[key]]));
    return this.#afterStep(values, this.#ownersOf(command, changed, applied.step.owners));
  }

  #ownersOf({ type, id, encounterId, actorId }, changed, named) {
    if (type === 'createCharacter' || type === 'deleteCharacter') return changed.map(idIn);
    if (type !== 'perform') return [encounterId ?? id];
    // The rules may also name one whom the action left as they were.
    const fight = this.#fightOf(actorId);
    const bystanders = named.filter((other) => fight && this.#fightOf(other));
    return [actorId, fight, ...changed.map(idIn), ...bystanders];
  }

  #fightOf(id) {
    const encounter = this.now.records[`encounters/${this.fight}`];
    const isSeated = encounter.stage !== 'ended' && encounter.seats.some((seat) => seat.id === id);
    return isSeated ? encounter.id : undefined;
  }

  #afterStep(values, owners, spell) {
    const { records, log } = this.now;
    const steps = this.now.steps.filter(({ undone }) => !undone);
    const before = Object.fromEntries(Object.keys(values).map((key) => [key, records[key]]));
    const earlier = spell && steps.at(-1)?.spell === spell ? steps.pop() : undefined;
    const line = earlier?.line ?? log.length;
    steps.push({
      line,
      owners,
      spell,
      before: earlier?.before ?? before,
      after: values,
      undone: false,
    });
    return {
      records: this.#written(values),
      steps,
      log: Object.assign([...log], { [line]: false }),
    };
  }

  /** `step` is as the tab showed it: one that has changed since is another object. */
  #afterReversal(step) {
    const { steps, log } = this.now;
    if (!steps.includes(step)) return undefined;
    const ids = Object.keys(step.after).map(idIn);
    const at = steps.indexOf(step);
    const inTheWay = step.undone ? steps.slice(0, at) : steps.slice(at + 1);
    const blocks = ({ undone, after }) =>
      undone === step.undone && Object.keys(after).some((key) => ids.includes(idIn(key)));
    if (inTheWay.some(blocks)) return undefined;

    const undone = !step.undone;
    const values = undone ? step.before : step.after;
    const records = this.#written(values);
    const seats = Object.values(records).flatMap((record) => record.seats ?? []);
    const isGone = ({ id }) => `characters/${id}` in values && !records[`characters/${id}`];
    if (seats.some(isGone)) return undefined;
    return {
      ...this.now,
      records,
      steps: steps.with(at, { ...step, undone, spell: undefined }),
      log: log.with(step.line, undone),
    };
  }

  #written(values) {
    const records = { ...this.now.records };
    const history = { [this.phoneId]: this.states.length };
    for (const [key, record] of Object.entries(values)) {
      if (record) records[key] = { ...record, history };
      else delete records[key];
    }
    return records;
  }
}

/** One tab's open fight, and its orders that storage has turned down. */
export class Queue {
  orders = [];
  /** The store that has no room, if any. */
  full = undefined;

  constructor(model) {
    this.model = model;
    this.fight = model.now.fight;
  }

  send(order) {
    this.orders = [...this.orders.filter(({ aim }) => aim !== order.aim), order];
    this.retry();
  }

  retry() {
    const { model } = this;
    const kept = [];
    for (const order of this.orders) {
      if (order.change && kept.some(({ change }) => change)) {
        kept.push(order);
        continue;
      }
      const state = model.after(order, this.fight);
      if (!state) continue;
      const fails = this.full === 'phone' || (this.full && state.steps !== model.now.steps);
      if (fails) kept.push(order);
      else this.#commit(state);
    }
    this.orders = kept;
  }

  #commit(state) {
    this.model.commit(state);
    this.fight = state.fight;
  }
}
