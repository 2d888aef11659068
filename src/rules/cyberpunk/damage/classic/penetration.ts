// A load against armour: the SP that it meets, and what is left of it on the far side.
import { DOWN } from '../../../core/numbers';
import { rounded, type Term, term, type Working } from '../../../core/workings';
import { type Layer, LOCATION_NAMES } from '../../sheet/armour';
import { factorWords, type Load, scaledDown } from '../../sheet/loads';
import type { Location } from '../../sheet/sheet';
import { coverIn, layeredSp } from './layers';

/** A load that tells soft from hard cuts each layer before they are joined. Others cut the whole. */
export function armourAgainst({ sp }: Load, layers: Layer[], location: Location): Term {
  const label = armourName(layers, location);
  const factorOf = ({ hard }: Layer): number => (hard ? sp.hard : sp.soft);
  const whole = layeredSp(layers).value;
  if (layers.every((layer) => factorOf(layer) === 1)) return term(label, whole);
  if (sp.soft === sp.hard) {
    return term(`${label} ${whole} ${factorWords(sp.soft)}`, scaledDown(whole, sp.soft));
  }

  const cut = layers.map((layer) => term(layer.label, scaledDown(layer.value, factorOf(layer))));
  const words = layers.map((layer) => {
    const own = `${layer.hard ? 'hard' : 'soft'} ${layer.value}`;
    return factorOf(layer) === 1 ? own : `${own} ${factorWords(factorOf(layer))}`;
  });
  return term(`${label}, ${words.join(' over ')}`, layeredSp(cut).value);
}

/** Cover is named, so that it is not taken for what the target wears. */
function armourName(layers: Layer[], location: Location): string {
  const place = LOCATION_NAMES[location];
  const cover = coverIn(layers);
  if (!cover) return `${place} SP`;
  const worn = layeredSp(layers.slice(1)).value;
  if (worn === 0) return 'Cover SP';
  return `Cover ${cover.value} over ${place.toLowerCase()} armour ${worn}, layered SP`;
}

export function pastArmour(past: Working, { name, through }: Load, layers: Layer[]): Working {
  const armoured = layers.some(({ hard }) => hard) ? through.hard : through.soft;
  const factor = layers.length > 0 ? armoured : through.bare;
  if (factor === 1) return past;
  const rounding = { ...DOWN, round: (): number => scaledDown(past.value, factor) };
  return rounded(past, `${name} ${factorWords(factor)}`, past.value * factor, rounding);
}
