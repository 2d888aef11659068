import type { Calculator } from '../../guide';

export const FUZION_CONVERSIONS: Calculator[] = [];
