import type { DamageRules } from '../../scene';

export declare const tranzfuzion: DamageRules;
