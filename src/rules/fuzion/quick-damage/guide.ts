import type { DamageGuide } from '../../guide';

export declare const guide: DamageGuide;
