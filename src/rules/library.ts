// Where each rule set's guide and each family's starters are. None is needed in a fight.
import type { Family } from './fighter';
import type { DamageGuide, Guide, Starters } from './guide';
import type { DamageRulesId, TurnOrderId } from './table';

export const DAMAGE_GUIDES: Record<DamageRulesId, () => Promise<{ guide: DamageGuide }>> = {
  fnff3: () => import('./cyberpunk/fnff3/guide'),
  classic: () => import('./cyberpunk/classic/guide'),
  quickDamage: () => import('./fuzion/quick-damage/guide'),
  tranzfuzion: () => import('./fuzion/tranzfuzion/guide'),
  descriptive: () => import('./fuzion/wounds/guide'),
};

export const ORDER_GUIDES: Record<TurnOrderId, () => Promise<{ guide: Guide }>> = {
  segments: () => import('./cyberpunk/segments/guide'),
  plain: () => import('./cyberpunk/classic/plain-guide'),
  hex: () => import('./cyberpunk/hex/guide'),
  phases: () => import('./fuzion/phases-guide'),
  pool: () => import('./fuzion/pool/guide'),
};

export const STARTERS: Record<Family, () => Promise<{ starters: Starters }>> = {
  cyberpunk: () => import('./cyberpunk/starters'),
  fuzion: () => import('./fuzion/starters'),
};
