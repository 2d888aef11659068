import type { Calculator } from '../../guide';

export const metresToHexes: Calculator = { title: 'Hexes', calculate: () => ({}) };
