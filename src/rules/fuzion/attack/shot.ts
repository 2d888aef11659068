// An attack that ends in words, because its other half is on another phone.
import { shotAt } from '../../common/target';
import type { Outcome } from '../../contracts/action';
import type { Values } from '../../core/form';
import { numeral, range } from '../../core/numbers';
import type { Blow } from '../scene';
import type { Aim } from './aim';
import { blowWords } from './opposed';

function valuesOf({ kind, dc, at, cover }: Blow): Values {
  return {
    kind,
    dc: dc.value,
    ...(at && { at: at.id }),
    ...(cover.value > 0 && { cover: cover.value }),
  };
}

function placedWords(blow: Blow): string {
  const cover = blow.cover.value > 0 && `cover KD ${blow.cover.value}`;
  return [blowWords(blow), blow.at?.label.toLowerCase(), cover].filter(Boolean).join(', ');
}

export function announceTotal(aim: Aim, total: number): Outcome {
  const words = `${numeral(total)} to hit, ${placedWords(aim.blow)}`;
  const values = { from: 'total', total, ...valuesOf(aim.blow) };
  const parry = aim.weapon.kind === 'melee' ? 'possible' : 'impossible';
  const shot = shotAt(aim.target.who, words, values, { at: 'rolled', cover: 0, parry });
  return { summary: words, details: whatItBeats(aim, total), changed: [], shots: [shot] };
}

export function announceHit({ method, blow, target }: Aim, margin: number): Outcome {
  const by = method.margin ? `, ${method.margin.label.toLowerCase()} ${margin}` : '';
  const words = `${placedWords(blow)}${by}`;
  const values = { from: 'hit', ...valuesOf(blow), ...(method.margin && { margin }) };
  return {
    summary: `Hit, ${words}`,
    details: method.margin ? [method.effect(blow, margin)] : [],
    changed: [],
    shots: [{ target: target.who, words: `hit, ${words}`, values }],
  };
}

/** The highest defence at which each better result starts. */
function whatItBeats({ method, blow }: Aim, total: number): string[] {
  const firstAt = new Map<string, number>();
  for (const margin of range(method.marginToHit, total)) {
    const effect = method.effect(blow, margin);
    if (!firstAt.has(effect)) firstAt.set(effect, total - margin);
  }
  if (firstAt.size === 0) return [`Misses, whatever their ${method.defenceName}`];
  return [...firstAt].map(
    ([effect, defence]) => `${method.defenceName} up to ${defence}: ${effect}`,
  );
}
