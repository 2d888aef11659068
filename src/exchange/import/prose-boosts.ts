// Files give stats as they are played, so a boost that is only named may be counted already.
// It is offered switched off.
import type { FoundBoost } from './found';
import { statNamed } from './stats';

/** RFB, SW and BM are the books' codes for them. */
const KNOWN: [pattern: RegExp, name: string, raises: FoundBoost['raises'], usual: number][] = [
  [/kere[nz]+[iy]?kov|\bRFB/i, 'Kerenzikov', 'initiative', 1],
  [/sandevi[sz]tan/i, 'Sandevistan', 'initiative', 3],
  [/speed ?ware|\bSW\b/i, 'Speedware', 'initiative', 3],
  [/boost(er)?ware|reflex boost(er)?|\bboost(?= ?\(?\+)/i, 'Reflex boost', 'initiative', 1],
  [/adrenal boost(er)?/i, 'Adrenal booster', 'REF', 1],
  [/boost ?master|\bBM\b/i, 'Boostmaster', 'REF', 1],
  [/grafted muscles?/i, 'Grafted muscle', 'BODY', 2],
  [/muscle\W*(and|n)?\W*bone ?lace/i, 'Muscle and bone lace', 'BODY', 2],
];

/** After a boost's name: "+2" or "2", but not the end of "1d6+2". */
const AMOUNT = /^(?:[^,;+]*(?<!\d)\+| ?)(\d)(?!\w)/;
const STATED = /([+-]\d+) (?:to )?([a-z]+)|\b([a-z]+) ?([+-]\d+)/gi;

export function boostsIn(thing: string): FoundBoost[] {
  const boosts: FoundBoost[] = [];
  for (const [pattern, name, raises, usual] of KNOWN) {
    const match = pattern.exec(thing);
    // "Speedware (Sandevistan)" is one boost under two names.
    const isRepeat = raises === 'initiative' && boosts.some((boost) => boost.raises === raises);
    if (!match || isRepeat) continue;
    const after = thing.slice(match.index + match[0].length).replace(/\bII\b/, '+2');
    const amount = AMOUNT.exec(after)?.[1] ?? usual;
    boosts.push({ name, raises, amount, active: false });
  }
  return boosts.length > 0 ? boosts : statedIn(thing);
}

/** "Nerve graft (+1 REF)". */
function statedIn(thing: string): FoundBoost[] {
  const [name = ''] = thing.split(/[([+]/);
  return [...thing.matchAll(STATED)].flatMap(([, before, wordAfter, wordBefore, after]) => {
    const word = wordAfter ?? wordBefore ?? '';
    const raises = /^init(iative)?$/i.test(word) ? 'initiative' : statNamed(word);
    return raises ? [{ name: name.trim(), raises, amount: before ?? after, active: false }] : [];
  });
}
