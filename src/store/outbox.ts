// Commands on their way to storage. One that storage turns down waits here, with all that follow.
import type { Applied } from '../game/apply';
import type { Command } from '../game/commands';
import { Refusal } from '../game/refusal';
import { isSame } from '../rules/core/stored';
import type { Store } from './store';

interface Letter {
  command: Command;
  answer: (answer: Applied | Refusal) => void;
  state: 'new' | 'sending' | 'failed';
}

export interface WriteFailure {
  error: unknown;
  /** A second try has failed too. */
  isRepeated: boolean;
}

export class Outbox {
  /** Why the commands that wait are not stored. */
  failure: WriteFailure | undefined;
  #letters: Letter[] = [];
  #latest = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {}

  get waiting(): Command[] {
    return this.#letters.map(({ command }) => command);
  }

  /** Resolves when all that was sent so far has been tried. */
  get tried(): Promise<void> {
    return this.#latest;
  }

  /** `answer` is called once it is stored or refused, however many tries that takes. */
  send(command: Command, answer: Letter['answer'] = () => {}): Promise<void> {
    const replaced = this.#letters.find((old) => isReplacedBy(command, old));
    // A tap that seemed to fail may have been stored, and its repeat must then do nothing.
    const { gesture } = replaced && command.type !== 'edit' ? replaced.command : command;
    const kept = this.#letters.filter((old) => old !== replaced);
    this.#letters = [...kept, { command: { ...command, gesture }, answer, state: 'new' }];
    if (command.type === 'edit') this.onChange();
    return this.retry();
  }

  /** Resolves when each command has been tried. */
  retry(): Promise<void> {
    const tried = this.#latest.then(() => this.#tryEach());
    // A screen that throws at its answer must not stop every later command.
    this.#latest = tried.catch(() => {});
    return tried;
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

function isReplacedBy(command: Command, old: Letter): boolean {
  // Each keystroke holds the whole text, so storage need not keep up with fast typing.
  const isTyped = command.type === 'edit' && command.typing !== undefined;
  // One who sees that a tap did nothing taps again, and means it once.
  const mayGo = isTyped ? old.state !== 'sending' : old.state === 'failed';
  return mayGo && isSame(aimOf(command), aimOf(old.command));
}

function aimOf(command: Command): unknown {
  if (command.type === 'perform')
    return [command.actorId, command.actionId, command.opening ?? command.values];
  if (command.type !== 'edit') return { ...command, gesture: '', time: 0, seed: [] };
  // A stepper's taps are on show as they wait, and each counts.
  const { id, typing, patches, gesture } = command;
  return typing ? [id, typing, patches.map(({ path }) => path)] : gesture;
}
