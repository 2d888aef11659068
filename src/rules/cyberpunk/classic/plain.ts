import type { CyberpunkOrder } from '../scene';

export declare const plain: CyberpunkOrder;
