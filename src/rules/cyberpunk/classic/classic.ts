import type { CyberpunkRules } from '../scene';

export declare const classic: CyberpunkRules;
