import type { Guide } from '../../guide';

export declare const guide: Guide;
