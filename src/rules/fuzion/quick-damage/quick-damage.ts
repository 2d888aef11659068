import type { DamageRules } from '../../scene';

export declare const quickDamage: DamageRules;
