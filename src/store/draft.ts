import { checkRecord, type Kind, type Records } from '../exchange/records';
import { Reader } from './reader';
import { Refusal } from './refusal';

export interface Change {
  kind: Kind;
  id: string;
  /** Undefined to remove it. */
  record: Records[Kind] | undefined;
  adopted: boolean;
}

/** The changes of one gesture. `get` and `getMany` see them; nothing is written until the end. */
export class Draft extends Reader {
  private readonly pending = new Map<string, Change>();

  get changes(): Change[] {
    return [...this.pending.values()];
  }

  /** One's own change: it gets the next revision when it is written. */
  put<K extends Kind>(kind: K, record: Records[K]): void {
    this.stage({ kind, id: record.id, record: checked(kind, record), adopted: false });
  }

  /** A record from a link or a backup, which keeps the revision it came with. */
  adopt<K extends Kind>(kind: K, record: Records[K]): void {
    this.stage({ kind, id: record.id, record: checked(kind, record), adopted: true });
  }

  remove(kind: Kind, id: string): void {
    this.stage({ kind, id, record: undefined, adopted: false });
  }

  override async getMany<K extends Kind>(
    kind: K,
    ids: string[],
  ): Promise<(Records[K] | undefined)[]> {
    const stored = await super.getMany(kind, ids);
    return ids.map((id, index) => {
      const change = this.pending.get(`${kind}/${id}`);
      return change ? (change.record as Records[K] | undefined) : stored[index];
    });
  }

  private stage(change: Change): void {
    this.pending.set(`${change.kind}/${change.id}`, change);
  }
}

/** Nothing is written that could not be read back. */
function checked<K extends Kind>(kind: K, record: Records[K]): Records[K] {
  const result = checkRecord(kind, record);
  if (!result.ok) throw new Refusal(`That is past what can be stored. ${result.reason}`);
  return result.value;
}
