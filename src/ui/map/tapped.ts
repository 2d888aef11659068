import type { Values } from '../../rules/core/form';
import { Signal } from '../app/signal';

/** The settings that aim an attack at the token tapped on the map, for buttons outside it. */
export const tappedTarget = new Signal<Values | undefined>(undefined);
