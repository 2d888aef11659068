import type { CyberpunkOrder } from '../scene';

export declare const hex: CyberpunkOrder;
