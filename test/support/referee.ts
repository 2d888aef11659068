import { newTable } from '../../src/rules/catalogue';
import { createEncounter, start } from '../../src/store/encounters';
import { perform } from '../../src/store/perform';
import { openEncounter, readFight } from '../../src/store/scenes';
import { seatCopies, unseat } from '../../src/store/seats';
import { editTable } from '../../src/store/tables';
import { solo } from './play';
import { look, tap } from './store';

/** A stored encounter under way, of `solo` NPCs with these initiative totals, by name. */
export async function refereeing(damage, order, totals) {
  await tap(editTable({ ...newTable('table', damage), order }, 'Chose', (table) => table));
  await tap(createEncounter(damage));
  const { id } = await look(openEncounter);
  await tap(start(id));
  const game = new Referee(id);
  for (const [name, total] of Object.entries(totals)) await game.add(name, total);
  return game;
}

class Referee {
  constructor(id) {
    this.id = id;
  }

  fight() {
    return look(async (reader) => readFight(reader, await openEncounter(reader)));
  }

  async scene(name) {
    const fight = await this.fight();
    return { ...fight, actor: fight.fighters.find((fighter) => fighter.name === name) };
  }

  async act(name, actionId, values, answers) {
    const { actor } = await this.scene(name);
    return (await tap(perform({ actorId: actor.id, actionId, values, answers }))).name;
  }

  roll(name, total) {
    return this.act(name, 'initiative', { entry: 'total' }, [total]);
  }

  async add(name, total) {
    await tap(seatCopies(this.id, { starter: solo(name), count: 1, kind: 'npc', hidden: false }));
    return total && this.roll(name, total);
  }

  async remove(name) {
    await tap(unseat(this.id, (await this.scene(name)).actor.id));
  }

  async acting() {
    const fight = await this.fight();
    const { heading, now } = fight.order.queue(fight);
    return { heading, names: now.map((id) => fight.fighters.find((one) => one.id === id).name) };
  }

  async moment() {
    const { heading, names } = await this.acting();
    return `${heading}: ${names.join(', ')}`;
  }

  /** Taps Next to the end of the turn, and lists each moment. */
  async playOut() {
    const [name] = (await this.acting()).names;
    if (!name) return [];
    const moment = await this.moment();
    await this.act(name, 'next');
    return [moment, ...(await this.playOut())];
  }
}
