/** A map that strangers cannot grow: past its limit, it forgets what was set longest ago. */
export class Recent<Value> extends Map<string, Value> {
  constructor(
    private readonly limit: number,
    private readonly mustKeep: (key: string) => boolean = () => false,
  ) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    super.set(key, value);
    for (const oldest of this.keys()) {
      if (this.size <= this.limit) break;
      if (!this.mustKeep(oldest)) this.delete(oldest);
    }
    return this;
  }
}
