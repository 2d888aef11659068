// Keeps one retained topic of one relay holding what its owner last said.
import { Alarm, Backoff } from './timing';

/** A relay echoes what it takes. With no echo in this time, it has dropped the message. */
const ECHO_MS = 2000;
const LONGEST_WAIT_MS = 15_000;

export class Keeper {
  private isStarted = false;
  private isDue = true;
  private readonly backoff = new Backoff(LONGEST_WAIT_MS);
  private readonly echo = new Alarm(() => this.hear(false));
  private readonly repair = new Alarm(() => this.change());

  /** `publish` says whether it could. If not, it is asked again at the next `flush`. */
  constructor(private readonly publish: () => boolean) {}

  /** To be called once what the relay retains has been heard. */
  start(): void {
    this.isStarted = true;
    this.flush();
  }

  stop(): void {
    this.isStarted = false;
    this.isDue = true;
    this.echo.clear();
    this.repair.clear();
  }

  /** There is something to publish. */
  change(): void {
    this.isDue = true;
    this.flush();
  }

  flush(): void {
    if (!this.isStarted || !this.isDue || !this.publish()) return;
    this.isDue = false;
    this.repair.clear();
    this.echo.clear();
    this.echo.set(ECHO_MS);
  }

  hear(isLatest: boolean): void {
    if (isLatest) {
      this.isDue = false;
      this.echo.clear();
      this.repair.clear();
    } else if (!this.isStarted) {
      this.isDue = true;
    } else if (!this.echo.isSet && !this.repair.isSet) {
      // While an echo is awaited, whatever else is heard is about to be replaced.
      this.repair.set(this.backoff.next());
    }
  }

  /** Publishes again, unless the relay soon shows that it holds the latest. */
  doubt(): void {
    if (this.isStarted) this.echo.set(ECHO_MS);
  }
}
