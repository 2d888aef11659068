// Commands on their way to storage. One that storage turns down waits here, with all that follow.
import type { Applied } from '../game/apply';
import type { Command } from '../game/commands';
import { Refusal } from '../game/refusal';
import { isSame } from '../rules/core/schema';
import type { Store } from './store';

interface Letter {
  command: Command;
  answer: (answer: Applied | Refusal) => void;
  state: 'new' | 'sending' | 'failed';
}

export interface Failure {
  error: unknown;
  /** A second try has failed too. */
  isRepeated: boolean;
}

export class Outbox {
  /** Why the commands that wait are not stored. */
  failure: Failure | undefined;
  #letters: Letter[] = [];
  #latest = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {}

  get waiting(): Command[] {
    return this.#letters.map(({ command }) => command);
  }

  /** `answer` is called once it is stored or refused, however many tries that takes. */
  send(command: Command, answer: Letter['answer'] = () => {}): Promise<void> {
    const kept = this.#letters.filter(
      (old) => old.state !== 'failed' || !isRepeat(command, old.command),
    );
    this.#letters = [...kept, { command, answer, state: 'new' }];
    if (command.type === 'edit') this.onChange();
    return this.retry();
  }

  /** Resolves when each command has been tried. */
  retry(): Promise<void> {
    this.#latest = this.#latest.then(() => this.#tryEach());
    return this.#latest;
  }

  discard(): void {
    this.#letters = this.#letters.filter(({ state }) => state === 'sending');
    this.failure = undefined;
    this.onChange();
  }

  async #tryEach(): Promise<void> {
    let isEditStuck = false;
    for (const letter of this.#letters) {
      // Edits keep their order. Anything else may pass, so that a deletion can make room.
      const isEdit = letter.command.type === 'edit';
      if (isEdit && isEditStuck) letter.state = 'failed';
      else if (this.#letters.includes(letter)) await this.#try(letter);
      isEditStuck ||= isEdit && letter.state === 'failed';
    }
  }

  async #try(letter: Letter): Promise<void> {
    const isRepeated = letter.state === 'failed';
    letter.state = 'sending';
    const answer = await this.store.commit(letter.command).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      this.failure = { error, isRepeated };
      letter.state = 'failed';
      return undefined;
    });
    if (answer) this.#letters = this.#letters.filter((other) => other !== letter);
    if (!this.#letters.some(({ state }) => state === 'failed')) this.failure = undefined;
    this.onChange();
    if (answer) letter.answer(answer);
  }
}

/** One who sees that a tap did nothing taps again, and means it once. */
function isRepeat(command: Command, old: Command): boolean {
  return isSame(aimOf(command), aimOf(old));
}

function aimOf(command: Command): unknown {
  if (command.type === 'perform') return [command.actorId, command.actionId];
  if (command.type !== 'edit') return { ...command, gesture: '', time: 0, seed: [] };
  // A stepper's taps are on show as they wait, and each counts.
  const isTyped = command.typing !== undefined;
  return isTyped ? [command.id, command.patches.map(({ path }) => path)] : command.gesture;
}
