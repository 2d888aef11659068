// The boosts that cyberware gives, going by its name or by what is written after it.
import { CYBERWARE } from '../../rules/cyberpunk/cyberware/starters';
import type { Cyberware } from '../../rules/cyberpunk/sheet/sheet';
import type { FoundImplant } from './found';
import { statNamed } from './stats';

type Works = Omit<FoundImplant, 'active'>;
type Usual = Pick<Cyberware, 'bonuses' | 'timer' | 'group'>;

/** RFB, SW and BM are the books' codes for them. */
const KNOWN: [pattern: RegExp, name: string, usual: Usual][] = [
  [/kere[nsz]+[iy]?kov|\bRFB/i, 'Kerenzikov', CYBERWARE.kerenzikov1],
  [/sand[ei]vi[sz]tan/i, 'Sandevistan', CYBERWARE.sandevistan],
  [/speed ?ware|\bSW\b/i, 'Speedware', CYBERWARE.sandevistan],
  [
    /boost(er)?ware|reflex boost(er)?|\bboost(?= ?\(?\+\d(?! ?[a-z]))/i,
    'Reflex boost',
    CYBERWARE.kerenzikov1,
  ],
  [/adrenal boost(er)?/i, 'Adrenal booster', CYBERWARE.adrenal],
  [/boost ?master|\bBM\b/i, 'Boostmaster', { bonuses: [{ to: 'REF', amount: 1 }] }],
  [/grafted muscles?/i, 'Grafted muscle', CYBERWARE.muscle2],
  [/muscle\W*(?:(?:and|n)\W*)?bone ?lace/i, 'Muscle and bone lace', CYBERWARE.lace],
];

/** After a boost's name: "+2" or "2", but not the end of "1d6+2". */
const AMOUNT = /^(?:[^,;+]*(?<!\d)\+| ?)(\d)(?!\w)/;
const STATED = /([+-]\d+) (?:to )?([a-z]+)|\b([a-z]+) ?([+-]\d+)/gi;

export function boostsIn(thing: string): Works[] {
  const boosts: Works[] = [];
  for (const [pattern, name, { bonuses, timer, group }] of KNOWN) {
    const match = pattern.exec(thing);
    // "Speedware (Sandevistan)" is one boost under two names.
    const isRepeat = group && boosts.some(({ parts }) => parts?.group === group);
    if (!match || isRepeat) continue;
    const after = thing.slice(match.index + match[0].length).replace(/\bII\b/, '+2');
    const stated = AMOUNT.exec(after)?.[1];
    boosts.push({
      name,
      bonuses: bonuses.map(({ to, amount }) => ({ to, amount: stated ?? amount })),
      parts: { ...(timer && { timer }), ...(group && { group }) },
    });
  }
  return boosts.length > 0 ? boosts : statedIn(thing);
}

/** "Nerve graft (+1 REF)". */
function statedIn(thing: string): Works[] {
  const [name = ''] = thing.split(/[([+:]/);
  const bonuses = [...thing.matchAll(STATED)].flatMap(
    ([, before, wordAfter, wordBefore, after]) => {
      const word = wordAfter ?? wordBefore ?? '';
      const to = /^init(iative)?$/i.test(word) ? 'initiative' : statNamed(word);
      return to ? [{ to, amount: before ?? after }] : [];
    },
  );
  return bonuses.length > 0 ? [{ name: name.trim(), bonuses }] : [];
}
