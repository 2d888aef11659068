import type { DamageRules } from '../../scene';

export declare const descriptive: DamageRules;
