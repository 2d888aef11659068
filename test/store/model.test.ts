// Random commands from two tabs, with undo, redo, reloads and failed writes, beside `Model`.
import { expect, it } from 'vitest';
import { stepToRedo, stepToUndo } from '../../src/game/log';
import { asSteps, patchesBetween } from '../../src/game/patch';
import { charactersOf, openEncounter } from '../../src/game/snapshot';
import { READY_MAPS } from '../../src/rules/map/ready-maps';
import { Outbox } from '../../src/store/outbox';
import { newId, newStamp } from '../../src/store/random';
import { rollOut, seedTheApp } from '../game/links/fights';
import { anyAttempt } from '../support/anyAction';
import { EVERY_TABLE, newPhone, startersFor } from '../support/phone';
import { seeded, seededDie } from '../support/seeded';
import { failWrites } from './failing';
import { Model, Queue, recordsIn } from './model';

const EVENTS = 150;
const { seed: FIRST_SEED, numRuns: EVENINGS } = seeded(EVERY_TABLE.length);

/** Two players, who sit in two encounters with two NPCs each. None of this can be undone. */
async function setUp(damage, order) {
  const phone = await newPhone();
  const { sample, party, templates } = await startersFor(damage);
  const ids = [];
  for (const starter of [sample, party[0]]) ids.push(await phone.createPlayer(starter, damage));
  for (const starter of templates.slice(0, 2)) {
    const id = await phone.createEncounter(damage, order);
    const tap = (type, fields) => phone.tap({ type, id, encounterId: id, ...fields });
    await tap('seatCharacters', { ids });
    await tap('seatCopies', { starter, count: 2, kind: 'npc', hidden: false });
    if (order === 'hex') await tap('chooseMap', { map: READY_MAPS[0] });
    await tap('start');
    await tap('rollFor', { turn: 1, who: 'everyone' });
  }
  await Promise.all(['log', 'steps', 'reversals'].map((name) => phone.db.table(name).clear()));
  return phone.anotherTab();
}

/** A real tab, and what the model expects of it. It hears of the other's commits late or never. */
class Tab {
  mend = () => {};

  constructor(phone, model) {
    Object.assign(this, { model, queue: new Queue(model) });
    this.#open(phone);
  }

  get snapshot() {
    return this.phone.snapshot;
  }

  /** The model's state at the commit that this tab shows. */
  get seen() {
    return this.model.states[this.snapshot.phone.seq];
  }

  get isIdle() {
    return !this.queue.full && this.queue.orders.length === 0;
  }

  async send(order) {
    // A stale tab with no room cannot learn that it should refuse, which the model does not follow.
    if (this.queue.full) await this.phone.store.refresh();
    this.queue.send(order);
    await this.outbox.send(order.command);
  }

  async retry() {
    await this.phone.store.refresh();
    this.queue.retry();
    await this.outbox.retry();
  }

  fillUp(store) {
    this.mend();
    this.queue.full = store;
    if (store) this.mend = failWrites(this.phone, store);
  }

  async reload() {
    const kept = JSON.parse(JSON.stringify(this.outbox.waiting));
    this.fillUp(undefined);
    this.#open(await this.phone.anotherTab());
    this.queue.fight = this.model.now.fight;
    this.queue.retry();
    await Promise.all(kept.map((command) => this.outbox.send(command)));
  }

  #open(phone) {
    Object.assign(this, { phone, outbox: new Outbox(phone.store, () => {}) });
  }
}

/** Orders with the same `aim` are one tap that was repeated. */
function orderOf(intent, more = {}) {
  return { command: { ...intent, ...newStamp() }, aim: JSON.stringify(intent), ...more };
}

const aimOf = ({ actorId, actionId, values }) => JSON.stringify([actorId, actionId, values]);

function editOf(character, change, typing) {
  const after = structuredClone(character);
  change(after);
  const changes = patchesBetween(character, after);
  const patches = typing ? changes : asSteps(changes, character);
  const intent = { type: 'edit', kind: 'characters', id: character.id, name: 'Edited' };
  return orderOf({ ...intent, patches, typing }, { change, aim: newId() });
}

const stepBody = (character, by) =>
  editOf(character, ({ sheet }) => {
    sheet.stats.BODY += by;
  });

/** Holds `apply` to the outcome that the rules gave when the action was planned. */
function asPlanned({ seen, queue: { fight } }, { summary, changed }) {
  const targetIn = (words) => words.match(/^At [^:]+/)?.[0];
  return (state, records, entry, openFight) => {
    if (entry) expect(targetIn(entry.name)).toBe(targetIn(summary));
    if (state !== seen || openFight !== fight) return;
    expect(records, summary).toBeDefined();
    for (const [key, { id, state: before, seats }] of Object.entries(state.records)) {
      const latest = (who) => changed.findLast((fighter) => fighter.id === who);
      if (before) expect(records[key].state).toEqual(latest(id)?.condition ?? before);
      if (!seats) continue;
      const isHere = id === entry?.encounterId;
      const places = seats.map((seat) => (isHere && latest(seat.id)?.place) || seat.place);
      expect(records[key].seats.map(({ place }) => place)).toEqual(places);
    }
  };
}

async function reversal({ tab, pick, anyone, fight }, isRedo) {
  const owner = pick([undefined, fight.id, anyone.id, anyone.id]);
  const isOffered = ({ undone, owners }) => undone === isRedo && (!owner || owners.includes(owner));
  const reverses = isRedo ? tab.seen.steps.find(isOffered) : tab.seen.steps.findLast(isOffered);
  const step = (isRedo ? stepToRedo : stepToUndo)(tab.snapshot.steps, owner);
  expect(tab.snapshot.steps.indexOf(step)).toBe(tab.seen.steps.indexOf(reverses));
  return step && orderOf(await tab.phone.store.reversing(step), { reverses });
}

/** How likely each is, and the order that a tab would give from what it shows. */
const ORDERS = {
  action: [
    12,
    ({ tab, anyone, die }) => {
      const attempt = anyAttempt(tab.phone.sceneOf(anyone.id), die);
      if (!attempt) return undefined;
      const { actorId, actionId, values, answers, outcome } = attempt;
      const more = { aim: aimOf(attempt), check: asPlanned(tab, outcome) };
      return orderOf(tab.phone.plan(actorId, actionId, values, answers), more);
    },
  ],
  typing: [
    6,
    ({ tab, anyone, pick, die }) => {
      if (!tab.spell || !tab.snapshot.characters.has(tab.spell.id) || die(3) === 1) {
        const id = pick(
          [tab.spell?.id, anyone.id].filter((one) => tab.snapshot.characters.has(one)),
        );
        tab.spell = { id, field: pick(['notes', 'role']), typing: newId() };
      }
      const [{ id, field, typing }, text] = [tab.spell, newId()];
      const change = ({ sheet }) => Object.assign(sheet, { [field]: text });
      return { ...editOf(tab.snapshot.characters.get(id), change, typing), aim: typing };
    },
  ],
  stepper: [3, ({ anyone, pick }) => stepBody(anyone, pick([1, -1]))],
  undo: [8, (moment) => reversal(moment, false)],
  redo: [6, (moment) => reversal(moment, true)],
  turn: [
    3,
    ({ fight: { id, clock }, pick }) =>
      orderOf({
        id,
        turn: clock.turn,
        ...pick([{ type: 'newTurn' }, { type: 'rollFor', who: 'everyone' }]),
      }),
  ],
  seats: [
    3,
    ({ fight, anyone, starters, pick }) => {
      const copies = { starter: starters.templates[0], count: 1, kind: 'npc', hidden: false };
      const intents = [
        { type: 'seatCopies', ...copies },
        { type: 'unseat', id: pick(fight.seats)?.id },
        anyone.kind === 'player' && { type: 'seatCharacters', ids: [anyone.id] },
      ];
      return orderOf({ ...pick(intents.filter(Boolean)), encounterId: fight.id });
    },
  ],
  characters: [
    2,
    ({ tab, starters, damage, pick }) => {
      const players = charactersOf(tab.snapshot, 'player');
      if (players.length > 2) return orderOf({ type: 'deleteCharacter', id: pick(players).id });
      return orderOf({ type: 'createCharacter', starter: pick(starters.party), damage });
    },
  ],
  otherFight: [
    1,
    ({ tab, pick }) =>
      orderOf({ type: 'openFight', id: pick([...tab.snapshot.encounters.keys()]) }),
  ],
};

const MISHAPS = {
  storageFills: [2, ({ tab, pick }) => tab.fillUp(pick(['phone', 'steps']))],
  retry: [1, ({ tab }) => tab.retry()],
  roomIsMade: [
    4,
    ({ tab }) => {
      tab.fillUp(undefined);
      return tab.retry();
    },
  ],
  reload: [2, ({ tab }) => tab.reload()],
  targetLeavesMidAttack: [
    1,
    async ({ tabs: [tab, other], anyone, fight, die }) => {
      const rolled = rollOut(tab.phone.sceneOf(anyone.id), 'attack', {}, die);
      const id = rolled?.attempt.expects.picked.target?.choices[0].id;
      if (!id) return undefined;
      await other.send(orderOf({ type: 'unseat', encounterId: fight.id, id }));
      const check = asPlanned(tab, rolled.outcome);
      return orderOf(rolled.attempt, { aim: aimOf(rolled.attempt), check });
    },
  ],
  bothTapAtOnce: [
    1,
    // Either may be stored first, so the two must be alike in all that the model follows.
    ({ tab, tabs, anyone }) =>
      tabs.every(({ isIdle, queue }) => isIdle && queue.fight === tab.queue.fight) &&
      Promise.all(tabs.map((tab) => tab.send(stepBody(anyone, 1)))),
  ],
  wordOfTheWriteIsLost: [
    1,
    async ({ tab, anyone }) => {
      if (!tab.isIdle) return;
      const mend = failWrites(tab.phone, 'after');
      await tab.send(stepBody(anyone, -1));
      mend();
      await tab.outbox.retry();
    },
  ],
};

const DECK = Object.entries({ ...ORDERS, ...MISHAPS }).flatMap(([name, [weight, happen]]) =>
  Array.from({ length: weight }, () => ({ name, happen })),
);

function expectToAgree({ snapshot, seen, outbox, queue }, when) {
  expect(recordsIn(snapshot), when).toEqual(seen?.records);
  const undone = ({ steps }) => steps.map((step) => step.undone);
  expect(undone(snapshot), when).toEqual(undone(seen));
  const waiting = outbox.waiting.map(({ seed }) => seed);
  expect(waiting, when).toEqual(queue.orders.map(({ command }) => command.seed));
  expect(outbox.failure !== undefined, when).toBe(queue.orders.length > 0);
}

const evenings = Array.from({ length: EVENINGS }, (_, index) => ({
  seed: FIRST_SEED + index,
  table: EVERY_TABLE[index % EVERY_TABLE.length],
}));

it.each(evenings)(
  'agrees with the model under $table, from seed $seed',
  async ({ seed, table }) => {
    seedTheApp(seed);
    const die = seededDie(seed + 1);
    const pick = (items) => items[die(items.length) - 1];
    const phone = await setUp(...table);
    const model = new Model(phone.snapshot);
    const tabs = [new Tab(phone, model), new Tab(await phone.anotherTab(), model)];
    const evening = { tabs, die, pick, damage: table[0], starters: await startersFor(table[0]) };

    for (let count = 1; count <= EVENTS; count++) {
      if (die(4) === 1) tabs.reverse();
      const [tab] = tabs;
      if (die(3) === 1) await tab.phone.store.refresh();
      const anyone = pick([...tab.snapshot.characters.values()]);
      if (!anyone) continue;
      const { name, happen } = pick(DECK);
      const order = await happen({ ...evening, tab, anyone, fight: openEncounter(tab.snapshot) });
      if (order?.command) await tab.send(order);

      const when = `event ${count}, ${name}`;
      expectToAgree(tab, when);
      expect((await phone.db.phone.get('this')).seq, when).toBe(model.states.length - 1);
    }

    for (const tab of tabs) await tab.reload();
    const [, last] = tabs;
    expectToAgree(last, 'at the end');
    expect(last.seen).toBe(model.now);
    expect((await phone.db.log.toArray()).map(({ undone }) => undone)).toEqual(model.now.log);
    expect(await phone.db.reversals.count()).toBe(model.now.steps.length);
  },
);
