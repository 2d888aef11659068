// A transaction ends if it waits for anything else, so it cannot load a rule set. It gives up
// instead, and is run again once the rules are in.
import { loadRules, type Rules } from '../rules/catalogue';
import { firstPaintRules } from '../rules/first-paint';
import type { Table } from '../rules/table';

const loaded = new Map<string, Rules>();
const keyOf = ({ damage, order }: Table): string => `${damage}/${order}`;

class RulesNeeded extends Error {
  constructor(private readonly table: Table) {
    super('The rules are not loaded yet');
  }

  load(): Promise<void> {
    return fetchRules(this.table);
  }
}

export async function fetchRules(table: Table): Promise<void> {
  loaded.set(keyOf(table), await loadRules(table));
}

/** For queries and gestures. */
export function rulesOf(table: Table): Rules {
  const rules = loaded.get(keyOf(table));
  if (!rules) throw new RulesNeeded(table);
  return rules;
}

/** For a screen that only draws a fighter, and should not wait for the rest of the rules. */
export function rulesToDraw(table: Table): Rules {
  return firstPaintRules(table) ?? rulesOf(table);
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
