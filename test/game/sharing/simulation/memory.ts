// A phone whose commits stay in memory, which makes a simulated fight many times cheaper.
import { drawId } from '../../../../src/game/chance';
import { apply } from '../../../../src/game/commands';
import { Refusal } from '../../../../src/game/refusal';
import { EMPTY } from '../../../../src/game/snapshot';
import { loadRules } from '../../../../src/rules/registry';
import { EVERY_TABLE, Phone } from '../../../support/phone';

const rules = await loadRules(EVERY_TABLE.map(([damage, order]) => ({ damage, order })));

/** `onCommit` is given each command, with the snapshot before it and all that it changed. */
export function phoneInMemory(die, onCommit) {
  return new Phone(new MemoryStore(die, onCommit));
}

class MemoryStore {
  snapshot = { ...EMPTY, rules };
  reversals = new Map();

  constructor(die, onCommit) {
    Object.assign(this, { die, onCommit });
  }

  commit(intent) {
    const before = this.snapshot;
    const seed = [1, 2, 3, 4].map(() => this.die(2 ** 32) - 1);
    const applied = apply(before, { ...intent, gesture: drawId(this.die), time: 0, seed });
    // The app tries `attend` first, and commits it only if something is owed.
    const isIdle = intent.type === 'attend' && applied.changes?.length === 0;
    if (applied instanceof Refusal || isIdle) return applied;
    if (applied.reversal) this.reversals.set(applied.step.seq, applied.reversal);
    this.snapshot = applied.snapshot;
    this.onCommit({ intent, before, ...applied });
    return applied;
  }

  reversing({ seq, gesture }) {
    return { type: 'reverse', expects: { seq, gesture }, versions: this.reversals.get(seq) };
  }
}
