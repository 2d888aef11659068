// A transaction ends if it waits for anything else, so it cannot load a rule set. It gives up
// instead, and is run again once the rules are in.
import { DEFAULT_RULES, loadRules, type Rules } from '../rules/catalogue';
import type { Table } from '../rules/table';

const loaded = new Map<string, Rules>([['fnff3/segments', DEFAULT_RULES]]);
const keyOf = ({ damage, order }: Table): string => `${damage}/${order}`;

export class RulesNeeded extends Error {
  constructor(private readonly table: Table) {
    super('The rules are not loaded yet');
  }

  async load(): Promise<void> {
    loaded.set(keyOf(this.table), await loadRules(this.table));
  }
}

/** For queries and gestures. */
export function rulesOf(table: Table): Rules {
  const rules = loaded.get(keyOf(table));
  if (!rules) throw new RulesNeeded(table);
  return rules;
}

export async function withRulesLoaded<Result>(transaction: () => Promise<Result>): Promise<Result> {
  try {
    return await transaction();
  } catch (error) {
    if (!(error instanceof RulesNeeded)) throw error;
    await error.load();
    return withRulesLoaded(transaction);
  }
}
