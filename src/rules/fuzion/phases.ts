import type { TurnOrder } from '../scene';

export declare const phases: TurnOrder;
