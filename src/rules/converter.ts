import { layeredSp } from './cyberpunk/classic/layers';
import { armourToAv, damageToPf } from './cyberpunk/fnff3/conversions';
import { metresToHexes } from './cyberpunk/hex/conversions';
import { FUZION_CONVERSIONS } from './fuzion/quick-damage/conversions';
import type { Calculator } from './guide';

/** The same layers, by both of the Cyberpunk damage systems. */
const armourLayers: Calculator = {
  title: armourToAv.title,
  calculate: (form, table) => armourToAv.calculate(form, table, layeredSp),
};

export const CONVERSIONS: Calculator[] = [
  damageToPf,
  armourLayers,
  metresToHexes,
  ...FUZION_CONVERSIONS,
];
