// A referee and players who pass signed links, for tests that follow one story.

import { shotsAt } from '../../../src/game/commands/perform';
import { situationOf } from '../../../src/game/scenes';
import { openShots } from '../../../src/game/sharing/incoming';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import { CLEAR } from '../../../src/rules/map/terrain';
import { joinByLink, opened, shareBoard, shareReport, take } from '../../exchange/links/by-link';
import { newPhone, startersFor } from '../../support/phone';
import { rollOut, seedTheApp } from '../links/fights';

/** Every d10 comes up 9, and every d6 a 6. */
export const high = (sides) => Math.min(9, sides);
export const low = () => 2;

const [READY] = READY_MAPS;
const OPEN_GROUND = { ...READY, ground: CLEAR.mark.repeat(READY.ground.length) };

/** Three gangers and these players, in a fight where nobody has rolled yet. */
export async function tableOf(names, damage = 'fnff3', order = 'segments') {
  seedTheApp(1);
  const referee = await newPhone();
  const id = await referee.createEncounter(damage, order);
  const { sample, templates } = await startersFor(damage);
  const table = new Table(referee, id);
  await table.add({ ...templates[0], name: 'Ganger' }, 3);
  await referee.tap({ type: 'start', id });
  for (const name of names) {
    const phone = await newPhone();
    const own = await joinByLink(referee, id, phone, { ...sample, name }, damage);
    table.players.push(new Player(table, phone, own));
  }
  if (order === 'hex') await referee.tap({ type: 'chooseMap', encounterId: id, map: OPEN_GROUND });
  await table.exchange();
  return table;
}

/** Resolves to the log entry. A refusal is thrown. */
export function roll(phone, actorId, actionId, values = {}, die = high, incomingId = undefined) {
  const rolled = rollOut(phone.sceneOf(actorId), actionId, values, die);
  const attempt = rolled?.attempt ?? phone.plan(actorId, actionId, values);
  return phone.tap({ ...attempt, incomingId });
}

class Table {
  players = [];

  constructor(referee, id) {
    Object.assign(this, { referee, id });
  }

  get encounter() {
    return this.referee.snapshot.encounters.get(this.id);
  }

  get fight() {
    return this.referee.refereed(this.id).fight;
  }

  get acting() {
    return this.fight.order.queue(this.fight).now;
  }

  named(name) {
    return this.fight.fighters.find((fighter) => fighter.name === name);
  }

  add(starter, count, { kind = 'npc', hidden = false } = {}) {
    const copies = { encounterId: this.id, starter, count, kind, hidden };
    return this.referee.tap({ type: 'seatCopies', ...copies });
  }

  hide(name, hidden = true) {
    const seat = { encounterId: this.id, id: this.named(name).id };
    return this.referee.tap({ type: 'setHidden', ...seat, hidden });
  }

  place(name, hex) {
    return this.referee.tap({
      type: 'placeToken',
      encounterId: this.id,
      id: this.named(name).id,
      hex,
    });
  }

  newTurn() {
    return this.referee.tap({ type: 'newTurn', id: this.id, turn: this.encounter.clock.turn });
  }

  async board() {
    return opened(await shareBoard(this.referee, this.id)).board;
  }

  /** Every player reports, and then gets the board. Twice, so that answers are heard of too. */
  async exchange() {
    for (const _round of [1, 2]) {
      for (const player of this.players) await player.report();
      for (const player of this.players) await player.hear();
    }
  }

  /** The first player rolls the best initiative, and then has the go. */
  async rollInitiative() {
    for (const { id, kind } of this.fight.fighters) {
      if (kind !== 'guest') await roll(this.referee, id, 'initiative', {}, low);
    }
    for (const [index, player] of this.players.entries()) {
      await player.roll('initiative', {}, index === 0 ? high : low);
    }
    await this.exchange();
  }

  /** The referee finishes the oldest shot that waits for this player. */
  resolveFor({ id }, die = high) {
    const [{ id: incomingId, shot }] = openShots(this.referee.snapshot, id);
    return roll(this.referee, id, shot.actionId ?? 'hit', shot.values, die, incomingId);
  }
}

class Player {
  constructor(table, phone, id) {
    Object.assign(this, { table, phone, id });
  }

  get scene() {
    return this.phone.sceneOf(this.id);
  }

  get condition() {
    return this.scene.actor.condition;
  }

  /** As the referee's phone has them. */
  get seated() {
    return this.table.fight.fighters.find(({ id }) => id === this.id);
  }

  get shots() {
    return shotsAt(this.phone.snapshot, situationOf(this.phone.snapshot, this.id));
  }

  roll(actionId, values, die) {
    return roll(this.phone, this.id, actionId, values, die);
  }

  takeShot(die = high) {
    const [{ id, shot }] = this.shots;
    return roll(this.phone, this.id, shot.actionId ?? 'hit', shot.values, die, id);
  }

  async hear() {
    await take(this.phone, await shareBoard(this.table.referee, this.table.id));
  }

  async report() {
    const url = await shareReport(this.phone);
    await take(this.table.referee, url);
    return url;
  }
}
