import type { Starters } from '../guide';

export declare const starters: Starters;
