// A relay that loses, doubles, delays and reorders, and phones that use it as `ui/live/keeper.ts` does.
import { callsForReport, heard, postsOf, recordFor } from '../../../../src/exchange/posts';
import { Refusal } from '../../../../src/game/refusal';
import { gistOf } from '../../../../src/game/sharing/report';

/** A calm relay carries a whole table's news in far fewer. */
const MOST_ROUNDS = 12;

export class Relay {
  members = [];
  /** The last letter of each owner. */
  retained = new Map();
  /** Letters on their way, each to one member. */
  post = [];
  /** Those held back until after the fight. */
  stragglers = [];

  constructor(die, onLetter) {
    Object.assign(this, { die, onLetter });
  }

  publish(from, letter) {
    this.onLetter(letter);
    this.retained.set(from, letter);
    for (const to of this.members) {
      if (to !== from && to.reads(letter)) this.post.push({ to, letter });
    }
  }

  /** What a member is handed on connecting, and its own record put back. */
  connect(member) {
    for (const [from, letter] of this.retained) {
      if (from === member || member.reads(letter)) this.post.push({ to: member, letter });
    }
    if (member.said) this.publish(member, member.said.letter);
  }

  wipe() {
    this.retained.clear();
    this.post = [];
  }

  /** Takes letters in any order. Some are lost, some come again, and some wait for a long time. */
  churn() {
    for (let left = Math.ceil(this.post.length / 2); left > 0; left--) {
      const [sent] = this.post.splice(this.die(this.post.length) - 1, 1);
      const fate = this.die(20);
      if (fate === 1) this.stragglers.push(sent);
      if (fate === 2) this.post.push(sent);
      if (fate === 2 || fate > (sent.letter.kind === 'board' ? 11 : 6)) sent.to.read(sent.letter);
    }
  }

  /** Everyone connects again, and nothing more is lost, until nobody has anything to say. */
  calm() {
    this.stragglers.push(...this.post.splice(0).slice(0, 5));
    for (const member of this.members) this.connect(member);
    this.drain();
  }

  drain() {
    for (let round = 0; this.post.length > 0; round++) {
      if (round > MOST_ROUNDS) throw new Error('Traffic goes on after play has stopped');
      const letters = this.post.splice(0);
      // As in a phone's inbox, a later letter replaces one from the same owner that is still unread.
      const isLast = ({ to, letter }, index) =>
        index ===
        letters.findLastIndex((one) => one.to === to && one.letter.signer === letter.signer);
      for (const { to, letter } of letters.filter(isLast)) to.read(letter);
    }
  }
}

export class Member {
  /** What it last said, and the gist of it. */
  said = undefined;

  constructor(relay, isReferee) {
    Object.assign(this, { relay, isReferee });
    relay.members.push(this);
  }

  get snapshot() {
    return this.phone.snapshot;
  }

  get joined() {
    return this.snapshot.boards.get(this.snapshot.phone.fight);
  }

  reads({ kind }) {
    return (kind === 'report') === this.isReferee;
  }

  /** Returns whether it was done, since a tap may be refused. */
  tap(intent) {
    const applied = this.phone.store.commit(intent);
    this.work();
    return !(applied instanceof Refusal);
  }

  /** What nobody tapped for has nobody to read its refusal, and would be refused for ever. */
  must(intent) {
    const applied = this.phone.store.commit(intent);
    if (applied instanceof Refusal) throw new Error(`${intent.type}: ${applied.message}`);
    return applied;
  }

  read({ text, ...letter }) {
    const [post] = postsOf(this.snapshot);
    if (!post) return;
    const opened = { ...letter, content: JSON.parse(text) };
    const news = heard(this.snapshot, post, opened);
    if (!news) {
      if (callsForReport(this.snapshot, post, opened)) this.speak(post, undefined);
      return;
    }
    if (news.doubt) throw new Error(`A seated player has to knock: ${news.doubt}`);
    this.must(news);
    this.work();
  }

  work() {
    for (let tries = 0; this.must({ type: 'attend' }).changes.length > 0; tries++) {
      if (tries > 100) throw new Error('A phone never finishes what it owes');
    }
    const [post] = postsOf(this.snapshot);
    if (!post) return;
    // A phone that falls silent, or takes over, opens a new line.
    if (post.role.as !== this.role) {
      Object.assign(this, { role: post.role.as, said: undefined });
      this.relay.connect(this);
    }
    this.speak(post, this.said?.gist);
  }

  speak(post, lastGist) {
    const record = recordFor(this.snapshot, post);
    const gist = record && gistOf(record);
    if (!record || gist === lastGist) return;
    const kind = this.isReferee ? 'board' : 'report';
    const letter = { kind, signer: post.role.keys.public, text: JSON.stringify(record) };
    this.said = { gist, letter };
    this.relay.publish(this, letter);
  }
}
