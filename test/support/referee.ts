import { refereed } from '../../src/game/scenes';
import { newPhone } from './phone';
import { solo } from './play';

/** A stored encounter under way, of `solo` NPCs with these initiative totals, by name. */
export async function refereeing(damage, order, totals) {
  const phone = await newPhone();
  const id = await phone.createEncounter(damage, order);
  await phone.tap({ type: 'start', id });
  const game = new Referee(phone, id);
  for (const [name, total] of Object.entries(totals)) await game.add(name, total);
  return game;
}

class Referee {
  constructor(phone, id) {
    this.phone = phone;
    this.id = id;
  }

  fight() {
    return refereed(this.phone.snapshot, this.id).fight;
  }

  scene(name) {
    const fight = this.fight();
    return { ...fight, actor: fight.fighters.find((fighter) => fighter.name === name) };
  }

  async act(name, actionId, values, answers) {
    return (await this.phone.act(this.scene(name).actor.id, actionId, values, answers)).name;
  }

  roll(name, total) {
    return this.act(name, 'initiative', { entry: 'total' }, [total]);
  }

  async add(name, total) {
    const starter = { name, sheet: solo(name).sheet };
    const copies = { encounterId: this.id, starter, count: 1, kind: 'npc', hidden: false };
    await this.phone.tap({ type: 'seatCopies', ...copies });
    return total && this.roll(name, total);
  }

  async remove(name) {
    await this.phone.tap({ type: 'unseat', encounterId: this.id, id: this.scene(name).actor.id });
  }

  acting() {
    const fight = this.fight();
    const { heading, now } = fight.order.queue(fight);
    return { heading, names: now.map((id) => fight.fighters.find((one) => one.id === id).name) };
  }

  moment() {
    const { heading, names } = this.acting();
    return `${heading}: ${names.join(', ')}`;
  }

  /** Taps Next to the end of the turn, and lists each moment. */
  async playOut() {
    const [name] = this.acting().names;
    if (!name) return [];
    const moment = this.moment();
    await this.act(name, 'next');
    return [moment, ...(await this.playOut())];
  }
}
