// Timers, and how often a thing may happen.

/** One timer, which calls one function. */
export class Alarm {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly ring: () => void) {}

  get isSet(): boolean {
    return this.timer !== undefined;
  }

  /** If it is set already, it keeps its time. */
  set(ms: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.ring();
    }, ms);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

/** Allows a burst at once, and after that one in each gap. */
export class Pace {
  private spentUntil = 0;

  constructor(
    private readonly burst: number,
    private readonly gapMs: number,
  ) {}

  get waitMs(): number {
    return Math.max(0, this.spentUntil - (this.burst - 1) * this.gapMs - performance.now());
  }

  spend(): void {
    this.spentUntil = Math.max(this.spentUntil, performance.now()) + this.gapMs;
  }
}

const FIRST_WAIT_MS = 200;

/** Waits that double while the trouble lasts, and start afresh after a quiet spell. */
export class Backoff {
  private waitMs = 0;
  private quietAt = 0;

  constructor(private readonly longestMs: number) {}

  next(): number {
    const now = performance.now();
    this.waitMs = now >= this.quietAt ? FIRST_WAIT_MS : Math.min(this.waitMs * 2, this.longestMs);
    this.quietAt = now + this.waitMs + 2 * this.longestMs;
    // So that the phones of a relay that restarts do not all come back in one instant.
    return this.waitMs * (1 + Math.random() / 4);
  }
}

/** Undefined if the work takes longer. It is not stopped. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
