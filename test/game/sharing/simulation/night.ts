// One simulated fight: a referee, five players and a watcher, with all that can go wrong.
import { expect } from 'vitest';
import { readBackupText } from '../../../../src/exchange/backup/format';
import { keysFrom } from '../../../../src/exchange/keys';
import { invitationTo } from '../../../../src/exchange/posts';
import { compare } from '../../../../src/game/bundles';
import { seededDie } from '../../../../src/game/chance';
import { fighterWith } from '../../../../src/game/scenes';
import { deedsAt, isPending } from '../../../../src/game/sharing/board';
import { hostOf } from '../../../../src/game/sharing/hosting';
import { publicBoard } from '../../../../src/game/sharing/public-board';
import { gistOf } from '../../../../src/game/sharing/report';
import { READY_MAPS } from '../../../../src/rules/map/ready-maps';
import { startersFor } from '../../../support/phone';
import { Ledger } from './ledger';
import { phoneInMemory } from './memory';
import { pick, playerMoves, playerSettles, refereeMoves, refereeSettles, reverse } from './moves';
import { Member, Relay } from './network';
import {
  ALWAYS_HIDDEN,
  expectBoardsInOrder,
  expectCountToGoOn,
  expectNoSecrets,
  secretsIn,
} from './watch';

const MOMENTS = 60;
const LIVE = { relays: ['ws://localhost/relay'], secret: 'A'.repeat(22) };
const KEYS = [1, 2, 3, 4, 5, 6, 7].map((byte) => keysFrom(new Uint8Array(32).fill(byte)));

export class Night {
  ledger = new Ledger();
  secrets = new Set();
  players = [];
  /** Of the referee's, by Undo or by Withdraw. */
  reversals = 0;

  constructor(seed) {
    this.die = seededDie([seed]);
    this.relay = new Relay(this.die, ({ kind, text }) => {
      if (kind === 'board') expectNoSecrets(text, this);
    });
  }

  get encounter() {
    return this.referee.snapshot.encounters.get(this.id);
  }

  newPhone(member) {
    return phoneInMemory(this.die, (commit) => {
      if (!member.isReferee) {
        expectBoardsInOrder(commit);
        this.ledger.notePlayers(commit);
        return;
      }
      expectCountToGoOn(commit, this.id);
      this.ledger.noteReferees(commit);
      for (const secret of secretsIn(commit)) this.secrets.add(secret);
      if (['reverse', 'withdraw'].includes(commit.intent.type)) this.reversals++;
    });
  }

  newMember(isReferee = false) {
    const member = new Member(this.relay, isReferee);
    member.phone = this.newPhone(member);
    return member;
  }

  async begin(damage, order) {
    const { sample, party, templates } = await startersFor(damage);
    const referee = this.newMember(true);
    const id = await referee.phone.createEncounter(damage, order);
    Object.assign(this, { referee, id });
    const add = (starter, count, hidden) =>
      referee.must({ type: 'seatCopies', encounterId: id, starter, count, kind: 'npc', hidden });
    add({ ...sample, name: ALWAYS_HIDDEN }, 1, true);
    add({ ...templates[1], name: 'Ganger' }, 3, false);
    const [lurker, , second] = this.encounter.seats;
    this.lurkerId = lurker.id;
    referee.must({ type: 'setHidden', encounterId: id, id: second.id, hidden: true });
    referee.must({ type: 'share', id, keys: KEYS[0] });
    referee.tap({ type: 'goLive', ...LIVE });

    const door = invitationTo(referee.snapshot, hostOf(referee.snapshot));
    for (const [index, starter] of [sample, ...party].entries()) {
      const player = this.newMember();
      player.id = await player.phone.createPlayer(starter, damage);
      const own = { role: 'player', characterId: player.id, keys: KEYS[index + 1] };
      player.tap({ type: 'join', door, ...own });
      this.players.push(player);
    }
    this.newMember().tap({ type: 'join', door, role: 'watcher', keys: KEYS[6] });
    this.relay.calm();
    const map = pick(READY_MAPS, this.die);
    if (order === 'hex') referee.tap({ type: 'chooseMap', encounterId: id, map });
    referee.tap({ type: 'start', id });
    this.settle();
    this.openLedger(this.players);
  }

  /** What was done before is past Undo, since the ledger no longer lists it. */
  openLedger(players) {
    this.ledger.open(players);
    for (const member of [this.referee, ...players]) member.since = member.snapshot.phone.seq;
  }

  play() {
    const { die, relay, referee, players } = this;
    const mishaps = new Map();
    for (const member of [pick(players, die), referee].filter(() => die(2) === 1)) {
      const backedUp = die(MOMENTS / 2);
      mishaps.set(backedUp, () => this.backUp(member));
      mishaps.set(backedUp + die(MOMENTS / 2 - 1), () => member.backup && this.restore(member));
    }
    for (let moment = 1; moment <= MOMENTS; moment++) {
      mishaps.get(moment)?.();
      refereeMoves(referee, this.id, die);
      for (const player of players) if (die(3) > 1) playerMoves(player, die);
      this.meddle();
      relay.churn();
    }
  }

  meddle() {
    const { die, relay, referee, id } = this;
    const [player, luck] = [pick(this.players, die), die(30)];
    if (luck <= 8) reverse(player, player.id, die);
    else if (luck <= 13) reverse(referee, id, die);
    else if (luck <= 22) relay.connect(pick(relay.members, die));
    else if (luck === 23) relay.wipe();
    else if (luck === 24) {
      const seat = this.encounter.seats[2];
      referee.tap({ type: 'setHidden', encounterId: id, id: seat.id, hidden: !seat.hidden });
    }
  }

  backUp(member) {
    member.backup = { text: member.phone.backup(), reversals: this.reversals };
  }

  /** Onto the same phone or a new one. From a calm table, no wound may be lost or counted again. */
  restore(member) {
    const { die, ledger, relay } = this;
    const affected = member.isReferee ? this.players : [member];
    const isCalm = die(2) === 1;
    if (isCalm) this.audit();
    const wounds = () =>
      affected.map(({ snapshot, id }) => fighterWith(snapshot, id).condition.wounds);
    const before = wounds();
    ledger.abandon(affected);

    if (die(2) === 1) member.phone = this.newPhone(member);
    if (die(2) === 1) relay.wipe();
    const backup = readBackupText(member.backup.text);
    const answers = compare(backup, member.snapshot).map(({ key }) => [key, 'theirs']);
    member.must({ type: 'restore', backup, answers: Object.fromEntries(answers) });
    Object.assign(member, { role: undefined, since: member.snapshot.phone.seq });
    const connect = { type: 'setConnected', id: member.joined?.id, isOn: true };
    member.tap(member.isReferee ? { type: 'goLive', ...LIVE } : connect);
    if (!isCalm) return;

    // A referee who goes back to before a withdrawal brings back what was withdrawn.
    const isExact = !member.isReferee || member.backup.reversals === this.reversals;
    this.settle({ withDeeds: false });
    if (isExact) expect(wounds(), 'wounds after a restore').toEqual(before);
    this.audit();
    this.openLedger(affected);
  }

  /** Play stops, the relay behaves, and everyone answers what waits for them. */
  settle({ withDeeds = true } = {}) {
    const { die, relay, referee, players } = this;
    relay.calm();
    for (let round = 0; round < 100; round++) {
      const isAsked = withDeeds || hostOf(referee.snapshot).rival;
      const answering = players.filter(({ joined }) => withDeeds || joined.rival);
      const answered = [
        isAsked && refereeSettles(referee, die),
        ...answering.map((player) => playerSettles(player, die)),
      ];
      if (!answered.some(Boolean)) return;
      relay.drain();
    }
    throw new Error('The table never runs out of questions');
  }

  audit() {
    this.settle();
    this.expectAgreement();
    for (const player of this.players) this.ledger.audit(player);
  }

  expectAgreement() {
    const { snapshot } = this.referee;
    const board = publicBoard(snapshot, hostOf(snapshot));
    expect([board.incoming, board.answers]).toEqual([[], []]);
    for (const { joined } of this.relay.members.slice(1)) {
      expect(gistOf(joined.board), 'a phone’s board').toBe(gistOf(board));
    }
    for (const player of this.players) {
      const [own, tally] = [player.snapshot, snapshot].map((one) => fighterWith(one, player.id));
      expect(tally.condition, `the tally of ${own.name}`).toEqual(own.condition);
      expect(deedsAt(player.snapshot, player.joined).filter(isPending)).toEqual([]);
      if (board.stage !== 'fighting') continue;
      const [mine, theirs] = [player, this.referee].map(({ phone }) => phone.sceneOf(player.id));
      expect(mine.actor.place, `the place of ${own.name}`).toEqual(theirs.actor.place);
    }
  }

  /** The fight ends, and whatever was still on its way arrives and changes nothing. */
  end() {
    this.audit();
    this.referee.tap({ type: 'endEncounter', id: this.id });
    this.audit();
    for (const { to, letter } of this.relay.stragglers.splice(0)) to.read(letter);
    this.relay.drain();
    this.expectAgreement();
    for (const player of this.players) this.ledger.audit(player);
  }
}
