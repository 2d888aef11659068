// Every rule set: its names, and how to load the rest on demand. What it stores is in `schemas.ts`.
import { withoutEffects } from './common/effects';
import { type Family, type Fighter, withWounds } from './contracts/fighter';
import type { DamageGuide, Guide, Starters } from './contracts/guide';
import type { DamageRules, TurnOrder } from './contracts/scene';
import type { WoundsUnder } from './contracts/state';
import type { DamageRulesId, Table, TurnOrderId } from './contracts/table';
import { segments } from './cyberpunk/order/segments/segments';
import { unpushed } from './fuzion/damage/descriptive/unpushed';

interface FamilyRow {
  name: string;
  /** What its characters play until a table is chosen. */
  usual: DamageRulesId;
  starters(): Promise<{ starters: Starters }>;
}

interface DamageRow<Wounds> {
  name: string;
  family: Family;
  /** The first is the default. */
  orders: [TurnOrderId, ...TurnOrderId[]];
  /** The wounds without what lasts no longer than a fight. */
  afterFight?(wounds: Wounds): Wounds;
  load(): Promise<DamageRules>;
  guide(): Promise<{ guide: DamageGuide }>;
}

interface OrderRow {
  name: string;
  load(): Promise<TurnOrder>;
  guide(): Promise<{ guide: Guide }>;
}

export const FAMILIES: Record<Family, FamilyRow> = {
  cyberpunk: {
    name: 'Cyberpunk 2020',
    usual: 'fnff3',
    starters: () => import('./cyberpunk/sheet/starters'),
  },
  fuzion: {
    name: 'Fuzion',
    usual: 'quickDamage',
    starters: () => import('./fuzion/sheet/starters'),
  },
};

export const DAMAGE_RULES: { [Id in DamageRulesId]: DamageRow<WoundsUnder[Id]> } = {
  fnff3: {
    name: 'FNFF the Third',
    family: 'cyberpunk',
    orders: ['segments', 'hex'],
    load: async () => (await import('./cyberpunk/damage/third/third')).fnff3,
    guide: () => import('./cyberpunk/damage/third/guide'),
  },
  classic: {
    name: 'Classic FNFF',
    family: 'cyberpunk',
    orders: ['plain', 'hex'],
    load: async () => (await import('./cyberpunk/damage/classic/classic')).classic,
    guide: () => import('./cyberpunk/damage/classic/guide'),
  },
  quickDamage: {
    name: 'Quick Damage Classes',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    load: async () => (await import('./fuzion/damage/quick/quick')).quickDamage,
    guide: () => import('./fuzion/damage/quick/guide'),
  },
  tranzfuzion: {
    name: 'TranzFuzion',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    load: async () => (await import('./fuzion/damage/tranzfuzion/tranzfuzion')).tranzfuzion,
    guide: () => import('./fuzion/damage/tranzfuzion/guide'),
  },
  descriptive: {
    name: 'Descriptive wounds',
    family: 'fuzion',
    orders: ['phases', 'pool'],
    afterFight: unpushed,
    load: async () => (await import('./fuzion/damage/descriptive/descriptive')).descriptive,
    guide: () => import('./fuzion/damage/descriptive/guide'),
  },
};

export const TURN_ORDERS: Record<TurnOrderId, OrderRow> = {
  segments: {
    name: 'Segments',
    load: async () => segments,
    guide: () => import('./cyberpunk/order/segments/guide'),
  },
  plain: {
    name: 'Plain order',
    load: async () => (await import('./cyberpunk/order/plain/plain')).plain,
    guide: () => import('./cyberpunk/order/plain/guide'),
  },
  hex: {
    name: 'Hex phases',
    load: async () => (await import('./cyberpunk/order/hex/hex')).hex,
    guide: () => import('./cyberpunk/order/hex/guide'),
  },
  phases: {
    name: 'Plain order',
    load: async () => (await import('./fuzion/order/plain/plain')).phases,
    guide: () => import('./fuzion/order/plain/guide'),
  },
  pool: {
    name: 'Initiative pool',
    load: async () => (await import('./fuzion/order/pool/pool')).pool,
    guide: () => import('./fuzion/order/pool/guide'),
  },
};

interface Game {
  name: string;
  note: string;
  /** The first is the default. */
  damage: [DamageRulesId, ...DamageRulesId[]];
}

/** What a table plays, as a newcomer would say it. Each damage system is in one of them. */
export const GAMES: Game[] = [
  {
    name: DAMAGE_RULES.fnff3.name,
    note: 'Cyberpunk 2020, revised for faster fights',
    damage: ['fnff3'],
  },
  { name: 'The rulebook', note: 'Cyberpunk 2020 as printed (Classic FNFF)', damage: ['classic'] },
  {
    name: FAMILIES.fuzion.name,
    note: 'With a choice of three damage systems',
    damage: ['quickDamage', 'tranzfuzion', 'descriptive'],
  },
];

export const DAMAGE_RULES_IDS = Object.keys(DAMAGE_RULES) as DamageRulesId[];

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

export function isPlayable({ damage, order }: Pairing): boolean {
  return DAMAGE_RULES[damage].orders.includes(order);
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

export async function startersFor(damage: DamageRulesId): Promise<Starters> {
  return (await FAMILIES[familyOf({ damage })].starters()).starters;
}

/** Without all that lasts no longer than a fight, under whichever rules it was fought. */
export function afterFight<F extends Fighter>(fighter: F): F {
  const rested = withoutEffects(fighter, ({ outlastsFight }) => !outlastsFight);
  return DAMAGE_RULES_IDS.reduce<F>(afterFightUnder, { ...rested, place: {} });
}

function afterFightUnder<F extends Fighter, Id extends DamageRulesId>(fighter: F, id: Id): F {
  const wounds = fighter.condition.wounds[id] as WoundsUnder[Id] | undefined;
  const after = wounds && DAMAGE_RULES[id].afterFight?.(wounds);
  return after && after !== wounds ? withWounds(fighter, { [id]: after }) : fighter;
}
