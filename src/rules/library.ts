// Where each rule set's guide and each family's starters are. None is needed in a fight.
import type { Family } from './contracts/fighter';
import type { DamageGuide, Guide, Starters } from './contracts/guide';
import type { DamageRulesId, TurnOrderId } from './contracts/table';

export const DAMAGE_GUIDES: Record<DamageRulesId, () => Promise<{ guide: DamageGuide }>> = {
  fnff3: () => import('./cyberpunk/damage/third/guide'),
  classic: () => import('./cyberpunk/damage/classic/guide'),
  quickDamage: () => import('./fuzion/damage/quick/guide'),
  tranzfuzion: () => import('./fuzion/damage/tranzfuzion/guide'),
  descriptive: () => import('./fuzion/damage/descriptive/guide'),
};

export const ORDER_GUIDES: Record<TurnOrderId, () => Promise<{ guide: Guide }>> = {
  segments: () => import('./cyberpunk/order/segments/guide'),
  plain: () => import('./cyberpunk/order/plain/guide'),
  hex: () => import('./cyberpunk/order/hex/guide'),
  phases: () => import('./fuzion/order/plain/guide'),
  pool: () => import('./fuzion/order/pool/guide'),
};

export const STARTERS: Record<Family, () => Promise<{ starters: Starters }>> = {
  cyberpunk: () => import('./cyberpunk/sheet/starters'),
  fuzion: () => import('./fuzion/sheet/starters'),
};
