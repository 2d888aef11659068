import type { Calculator } from './contracts/guide';
import { layeredSp } from './cyberpunk/damage/classic/layers';
import { armourToAv, damageToPf } from './cyberpunk/damage/third/conversions';
import { metresToHexes } from './cyberpunk/order/hex/conversions';
import { FUZION_CONVERSIONS } from './fuzion/damage/quick/conversions';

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
