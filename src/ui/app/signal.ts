import { useLayoutEffect, useState } from 'preact/hooks';

/** Something that can change at any time, and that any screen may show. */
export class Signal<T> {
  #value: T;
  readonly #listeners = new Set<(value: T) => void>();

  constructor(initial: T) {
    this.#value = initial;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener(value);
  }

  /** Tells `listener` the value now and at each change, until the returned function is called. */
  follow(listener: (value: T) => void): () => void {
    listener(this.#value);
    return this.onChange(listener);
  }

  /** Resolves at its next change. */
  next(): Promise<T> {
    return new Promise((resolve) => {
      const stop = this.onChange((value) => {
        stop();
        resolve(value);
      });
    });
  }

  onChange(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  const [value, setValue] = useState(signal.value);
  useLayoutEffect(() => signal.follow(setValue), [signal]);
  return value;
}
