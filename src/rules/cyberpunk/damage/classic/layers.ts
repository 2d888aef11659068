// Armour worn in layers: what it stops, and what it costs in REF.
import { becomes, plus, sum, type Term, term, type Working } from '../../../core/workings';
import { coverLayer } from '../../sheet/armour';
import { type Armour, type CyberpunkSheet, LOCATIONS } from '../../sheet/sheet';

export const LAYER_BONUSES: [upToDifference: number, bonus: number][] = [
  [4, 5],
  [8, 4],
  [14, 3],
  [20, 2],
  [26, 1],
];

const MAX_LAYERS = 3;

/** `layers` are outermost first. They are joined in pairs, from the inside out. */
export function layeredSp(layers: Term[]): Working {
  const solid = layers.filter((layer) => layer.value > 0);
  const [innermost = term('No armour', 0), ...outer] = solid.toReversed();
  return outer.reduce(underLayer, sum('Layered SP', innermost));
}

/** The cover among these layers, which is always the outermost. */
export function coverIn([outermost]: Term[]): Term | undefined {
  return outermost?.label === coverLayer(0).label ? outermost : undefined;
}

function underLayer(inner: Working, layer: Term): Working {
  const difference = Math.abs(inner.value - layer.value);
  const bonus = LAYER_BONUSES.find(([upTo]) => difference <= upTo)?.[1] ?? 0;
  const larger = Math.max(inner.value, layer.value);
  const joined = becomes(inner, `Under ${layer.label}, SP ${layer.value}: the larger`, larger);
  return plus(joined, term(`They differ by ${difference}`, bonus));
}

function isSkinweave({ implanted, weave }: Armour): boolean {
  return implanted && weave === true;
}

/** The most layers over any one location. Skinweave does not count, though other implants do. */
export function layersWorn(sheet: CyberpunkSheet): number {
  return mostLayers(sheet.armour.filter((layer) => layer.worn && !isSkinweave(layer)));
}

/** What the rules do not allow, though the app adds it up all the same. */
export function layerNotes(sheet: CyberpunkSheet): string[] {
  const layers = layersWorn(sheet);
  const hard = mostLayers(sheet.armour.filter((layer) => layer.worn && layer.hard));
  return [
    ...(layers > MAX_LAYERS
      ? [`${layers} layers on one location. The rules allow ${MAX_LAYERS}.`]
      : []),
    ...(hard > 1 ? [`${hard} hard layers on one location. The rules allow one.`] : []),
  ];
}

function mostLayers(worn: Armour[]): number {
  return Math.max(...LOCATIONS.map((at) => worn.filter((layer) => layer.sp[at] > 0).length));
}

/** On top of each layer's own EV. */
export function layerEncumbrance(sheet: CyberpunkSheet): Term[] {
  const penalties = [term('Second layer, EV', -1), term('Third layer, EV', -2)];
  return penalties.slice(0, Math.max(0, layersWorn(sheet) - 1));
}
