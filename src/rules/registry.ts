// Every rule set, and how to load it. A table loads only the ones it plays.
import * as v from 'valibot';
import type { Family } from './contracts/fighter';
import type { DamageRules, TurnOrder } from './contracts/scene';
import type { DamageRulesId, Table, TurnOrderId } from './contracts/table';
import { segments } from './cyberpunk/order/segments/segments';

interface DamageEntry {
  name: string;
  family: Family;
  /** The first is the default. */
  orders: [TurnOrderId, ...TurnOrderId[]];
  load(): Promise<DamageRules>;
}

interface OrderEntry {
  name: string;
  load(): Promise<TurnOrder>;
}

export const FAMILY_NAMES: Record<Family, string> = {
  cyberpunk: 'Cyberpunk 2020',
  fuzion: 'Fuzion',
};

export const DAMAGE_RULES: Record<DamageRulesId, DamageEntry> = {
  fnff3: {
    name: 'FNFF the Third',
    family: 'cyberpunk',
    orders: ['segments', 'hex'],
    load: async () => (await import('./cyberpunk/damage/third/third')).fnff3,
  },
  classic: {
    name: 'Classic FNFF',
    family: 'cyberpunk',
    orders: ['plain', 'hex'],
    load: async () => (await import('./cyberpunk/damage/classic/classic')).classic,
  },
  quickDamage: {
    name: 'Quick Damage Classes',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    load: async () => (await import('./fuzion/damage/quick/quick')).quickDamage,
  },
  tranzfuzion: {
    name: 'TranzFuzion',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    load: async () => (await import('./fuzion/damage/tranzfuzion/tranzfuzion')).tranzfuzion,
  },
  descriptive: {
    name: 'Descriptive wounds',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    load: async () => (await import('./fuzion/damage/descriptive/descriptive')).descriptive,
  },
};

export const TURN_ORDERS: Record<TurnOrderId, OrderEntry> = {
  segments: { name: 'Segments', load: async () => segments },
  plain: {
    name: 'Plain order',
    load: async () => (await import('./cyberpunk/order/plain/plain')).plain,
  },
  hex: { name: 'Hex phases', load: async () => (await import('./cyberpunk/order/hex/hex')).hex },
  phases: {
    name: 'Plain order',
    load: async () => (await import('./fuzion/order/plain/plain')).phases,
  },
  pool: {
    name: 'Initiative pool',
    load: async () => (await import('./fuzion/order/pool/pool')).pool,
  },
};

export interface Rules {
  damage: DamageRules;
  order: TurnOrder;
}

export type Pairing = Pick<Table, 'damage' | 'order'>;

export interface LoadedRules {
  damage: Partial<Record<DamageRulesId, DamageRules>>;
  order: Partial<Record<TurnOrderId, TurnOrder>>;
}

/** Those that are loaded already, and all that these tables play. */
export async function loadRules(tables: Pairing[], loaded?: LoadedRules): Promise<LoadedRules> {
  const rules = { damage: { ...loaded?.damage }, order: { ...loaded?.order } };
  const load = async ({ damage, order }: Pairing): Promise<void> => {
    [rules.damage[damage], rules.order[order]] = await Promise.all([
      DAMAGE_RULES[damage].load(),
      TURN_ORDERS[order].load(),
    ]);
  };
  await Promise.all(tables.map(load));
  return rules;
}

export function hasRules(loaded: LoadedRules, { damage, order }: Pairing): boolean {
  return damage in loaded.damage && order in loaded.order;
}

export function rulesOf(loaded: LoadedRules, table: Pairing): Rules {
  const damage = loaded.damage[table.damage];
  const order = loaded.order[table.order];
  if (!damage || !order) throw new Error(`Not loaded: ${table.damage} with ${table.order}`);
  return { damage, order };
}

export function familyOf(table: Pick<Table, 'damage'>): Family {
  return DAMAGE_RULES[table.damage].family;
}

function isPlayable({ damage, order }: Pairing): boolean {
  return DAMAGE_RULES[damage].orders.includes(order);
}

export function playable<T extends Pairing>(schema: v.GenericSchema<T>): v.GenericSchema<T> {
  const fault = 'Its damage rules and turn order do not go together.';
  return v.pipe(schema, v.check<T, string>(isPlayable, fault));
}

export function newTable(id: string, damage: DamageRulesId): Table {
  const { orders } = DAMAGE_RULES[damage];
  return { id, name: 'Our table', damage, order: orders[0], options: {}, charts: {} };
}

/** The turn order stays if the new damage rules can use it. */
export function withDamageRules(table: Table, damage: DamageRulesId): Table {
  const switched = { ...table, damage };
  return isPlayable(switched) ? switched : { ...switched, order: DAMAGE_RULES[damage].orders[0] };
}
