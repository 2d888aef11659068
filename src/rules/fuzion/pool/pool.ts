import type { TurnOrder } from '../../scene';

export declare const pool: TurnOrder;
