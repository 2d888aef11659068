// Whole fights over a network that drops, doubles and reorders. Each player's true wounds are
// kept here, outside every phone, and each hit is applied to them once.
import { expect, it } from 'vitest';
import { previewAttack } from '../../../src/game/links/attacks';
import { withActorCondition, woundFacts } from '../../../src/game/links/differences';
import { orRefusal } from '../../../src/game/refusal';
import { EVERY_TABLE, startersFor } from '../../support/phone';
import { SEEDED, seededDie } from '../../support/seeded';
import { rollOut, seedTheApp } from './fights';
import { linkedPhone, opened } from './linked';

const EVENTS = 70;
const FIGHTS = Math.ceil(Math.sqrt(SEEDED.numRuns));

class Night {
  /** Links on their way: each stays until it is dropped, so it may arrive often, or late. */
  post = [];

  constructor(seed) {
    seedTheApp(seed);
    this.die = seededDie(seed);
  }

  pick(items) {
    return items[this.die(items.length) - 1];
  }

  async begin([damage, order]) {
    const referee = await linkedPhone();
    const { sample } = await startersFor(damage);
    Object.assign(this, { referee, id: await referee.openSample(damage, order), players: [] });
    // One of them has a stand-in on the referee's phone.
    for (const name of [sample.name, 'Bo', 'Cy']) {
      const phone = await linkedPhone();
      const id = await phone.createPlayer({ ...sample, name }, damage);
      this.players.push({ id, phone, idle: [], wounds: {}, struckBy: new Set() });
    }
    await this.cleanExchange();
    for (const player of this.players) player.backup = player.phone.snapshot;
    this.backup = referee.snapshot;
  }

  /** The player's scene, with their true wounds in place of the phone's. */
  trueScene({ id, phone, wounds }) {
    const scene = phone.sceneOf(id);
    return withActorCondition(scene, { ...scene.actor.condition, wounds });
  }

  async suffer(player, values, commandFor = (attempt) => attempt) {
    const rolled = rollOut(this.trueScene(player), 'hit', values, this.die);
    if (!rolled) return undefined;
    await player.phone.tap(commandFor(rolled.attempt));
    const after = rolled.outcome.changed.findLast(({ id }) => id === player.id);
    player.wounds = after?.condition.wounds ?? player.wounds;
    return rolled;
  }

  /** The phone that is being played on has the truth, and says so when it is asked. */
  async reportOf({ phone }) {
    if (phone.tally(this.id).isContested)
      await phone.tap({ type: 'keepOwnWounds', boardId: this.id });
    return phone.share('report', this.id);
  }

  async deliver({ url, to }) {
    const link = opened(url);
    if (link.kind === 'report') return this.referee.openReport(url);
    if (link.kind === 'board') return to.hasLeft || to.phone.openBoard(url);

    const { attack } = link;
    // With both phones restored since it was sent, nothing is left that could know it again.
    if (to.restoredAfter?.has(attack.id) && this.restoredAfter?.has(attack.id)) return;
    const preview = orRefusal(() => previewAttack(to.phone.snapshot, attack));
    if (to.struckBy.has(attack.id)) {
      // It is refused outright, or flagged where the wounds came back by way of the tally.
      return expect(preview.mayBeCounted ?? preview.message.includes('already been')).toBe(true);
    }
    expect(preview.likeliestId).toBe(to.id);
    const take = (hit) => ({ type: 'takeAttack', attack, hit });
    if (await this.suffer(to, attack.values, take)) to.struckBy.add(attack.id);
  }

  attacksSent() {
    return new Set(this.post.map(({ url }) => opened(url).attack?.id));
  }

  async shareBoard() {
    const url = await this.referee.share('board', this.id);
    return this.players.map((to) => ({ url, to }));
  }

  /** The board goes out, reports come back, twice over, and the board goes out again. */
  async cleanExchange() {
    for (const isLast of [false, false, true]) {
      for (const letter of await this.shareBoard()) await this.deliver(letter);
      for (const player of isLast ? [] : this.players)
        await this.deliver({ url: await this.reportOf(player) });
    }
  }
}

const EVERYDAY = {
  async 'the referee shares the board'(night) {
    night.post.push(...(await night.shareBoard()));
  },

  async 'a player reports'(night, player) {
    night.post.push({ url: await night.reportOf(player) });
  },

  async 'a link arrives'(night) {
    if (night.post.length > 0) await night.deliver(night.pick(night.post));
  },

  async 'two more links arrive'(night) {
    for (const _ of [1, 2]) await EVERYDAY['a link arrives'](night);
  },

  'a link is lost'({ post, die }) {
    post.splice(die(post.length) - 1, 1);
  },

  async 'a turn passes, and its sharing is sometimes undone'(night) {
    const { referee, id, die } = night;
    await referee.tap({
      type: 'newTurn',
      id,
      turn: referee.snapshot.encounters.get(id).clock.turn,
    });
    night.post.push(...(await night.shareBoard()));
    await (die(2) === 1
      ? referee.undo()
      : referee.tap({
          type: 'rollFor',
          id,
          turn: referee.snapshot.encounters.get(id).clock.turn,
          who: 'NPCs',
        }));
  },

  async 'a hit is spoken, and both enter it'(night, player) {
    const { referee, die } = night;
    const rolled = await night.suffer(player, {});
    const tally = rolled && rollOut(referee.sceneOf(player.id), 'hit', {}, die);
    if (tally) await referee.tap(tally.attempt);
  },

  async 'a player reports a slip, and undoes it'(night, player) {
    const { phone, id } = player;
    const rolled = rollOut(phone.sceneOf(id), 'hit', {}, night.die);
    if (!rolled || !(await phone.tap(rolled.attempt))) return;
    night.post.push({ url: await night.reportOf(player) });
    await phone.undo();
  },

  async 'an NPC’s attack is sent'(night, to) {
    const { referee, id, die } = night;
    const npc = night.pick(
      referee.refereed(id).fight.fighters.filter(({ kind }) => kind === 'npc'),
    );
    const values = { target: to.id, wound: 'theirs', band: 'pointBlank' };
    const rolled = rollOut(referee.sceneOf(npc.id), 'attack', values, die);
    if (rolled?.outcome.shot?.target?.id !== to.id) return;
    const { seq } = await referee.tap(rolled.attempt);
    const letter = { url: await referee.share('attack', seq), to };
    night.post.push(letter);
    if (die(2) === 1) await night.deliver(letter);
  },
};

/** Each happens once in every fight. */
const MISHAPS = {
  async 'a player’s phone is restored from an old backup'(night) {
    const player = night.players[1];
    const { phone, backup } = player;
    player.restoredAfter = night.attacksSent();
    await night.cleanExchange();
    await phone.goBackTo(backup);
    await phone.openBoard(await night.referee.share('board', night.id));
    await phone.tap({ type: 'takeTally', boardId: night.id });
  },

  async 'the referee’s phone is restored from an old backup'(night) {
    night.restoredAfter = night.attacksSent();
    await night.referee.goBackTo(night.backup);
  },

  async 'a character moves to a second phone, and the first still reports'(night) {
    const [player] = night.players;
    const [first, second] = [player.phone, await linkedPhone()];
    await second.takeCharacter(opened(await first.share('character', player.id)).character);
    await second.openBoard(await first.share('board', night.id));
    night.post.push({ url: await night.reportOf(player) });
    Object.assign(player, { phone: second, idle: [first] });
  },

  async 'a player leaves'(night) {
    const player = night.players[2];
    await player.phone.tap({ type: 'leave', id: night.id });
    player.hasLeft = true;
    night.post.push({ url: await night.reportOf(player) });
  },
};

async function play(night) {
  const events = Array.from({ length: EVENTS }, () => night.pick(Object.values(EVERYDAY)));
  for (const mishap of Object.values(MISHAPS)) events.splice(night.die(EVENTS), 0, mishap);
  for (const event of events) {
    await event(night, night.pick(night.players.filter(({ hasLeft }) => !hasLeft)));
    for (const { phone, id, wounds } of night.players) {
      expect(phone.sceneOf(id).actor.condition.wounds, event.name).toEqual(wounds);
    }
  }
}

async function expectAgreement(night) {
  const { referee, id, players } = night;
  const url = await referee.share('board', id);
  const { seats } = referee.snapshot.encounters.get(id);
  expect(seats).toHaveLength(14);
  for (const player of players) {
    expect(seats.some((seat) => seat.id === player.id)).toBe(!player.hasLeft);
    if (player.hasLeft) continue;
    expect(referee.sceneOf(player.id).actor.condition.wounds).toEqual(player.wounds);
    for (const phone of player.idle) {
      await phone.openBoard(url);
      await phone.tap({ type: 'takeTally', boardId: id });
    }
    for (const phone of [player.phone, ...player.idle]) {
      expect(await phone.share('board', id)).toBe(url);
      expect(woundFacts(phone.sceneOf(player.id))).toEqual(woundFacts(night.trueScene(player)));
    }
  }
}

const fights = Array.from({ length: FIGHTS }, (_, index) => ({
  seed: SEEDED.seed + index,
  table: EVERY_TABLE[index % EVERY_TABLE.length],
}));

it.each(fights)(
  'ends in agreement under $table, from seed $seed',
  { timeout: 120_000 },
  async ({ seed, table }) => {
    const night = new Night(seed);
    await night.begin(table);
    await play(night);
    await night.cleanExchange();
    await expectAgreement(night);

    // Whatever is still on its way arrives now, and rolls nothing back.
    for (const letter of night.post) await night.deliver(letter);
    await night.cleanExchange();
    await expectAgreement(night);
  },
);
