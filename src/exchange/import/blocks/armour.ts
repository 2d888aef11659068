// Armour in a block, where its heading may stand in for its name or for the letters "SP".
import { byLocation } from '../../../rules/cyberpunk/sheet/armour';
import type { FoundArmour } from '../found';
import { armourIn, impliesArmour, statedSp } from '../prose-armour';
import { quoted, type Remarks } from '../remarks';
import type { Part } from './parts';

/** A number that ends a thing or stands by a part of the body, unlike one in a sentence. */
const BARE_SP =
  /(?<![\p{L}\d+-]|EV ?:? ?)\d+(?= ?($|[,;/)\]]|head|torso|arms|legs|all|[rl]\W|right|left|EV))/iu;
const COVERAGE =
  /\b(head|torso|chest|arms?|legs?|right|left|all|over|locations?|and|hard|soft)\b/gi;

export function typedArmour(
  { text, under, hasStrayed }: Part,
  remarks: Remarks,
): FoundArmour | undefined {
  const hasWords = (words: string): boolean => /\p{L}{3}/u.test(words.replace(COVERAGE, ''));
  const isNamed = hasWords(text);
  // Under its heading a number needs no "SP" before it.
  const needsSp = under === 'armour' && statedSp(text) === undefined;
  const stated = needsSp ? text.replace(BARE_SP, 'SP $&') : text;
  const written = armourIn(stated, false);
  if (!written) return undefined;
  const hasName = isNamed && /^[\p{L}\d]/u.test(written.armour.name);
  const kept = hasName ? written.armour.name : '';
  const about = hasWords(text.replace(kept, '')) ? text : '';
  const armour = { ...written.armour, name: kept, about };
  const name = armour.name || 'The armour';
  if (written.guess) remarks.assumed.push(`${name} covers: ${written.guess}.`);
  if (written.guess !== '') return armour;
  if (isNamed && under !== 'armour' && !impliesArmour(text)) return undefined;
  // On a later line, "Uzi Miniauto 9" may only have strayed under the heading.
  if (isNamed && needsSp && hasStrayed && !impliesArmour(text)) {
    remarks.needed.push(
      `${quoted(text)} is only gear. If it is armour, write its number as an SP.`,
    );
    return undefined;
  }
  remarks.assumed.push(
    `${name} does not say what it covers. It is ${isNamed ? 'on the torso' : 'all over'}.`,
  );
  return { ...armour, sp: byLocation((at) => (!isNamed || at === 'torso' ? statedSp(stated) : 0)) };
}
