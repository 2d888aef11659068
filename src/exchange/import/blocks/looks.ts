// What a thing is by its numbers alone, for one that may not belong to the heading above it.
import { armourIn, statedSp } from '../prose-armour';
import { withDice, withSp } from './fuzion-kit';
import { STARTS_WITH_PLACE } from './parts';
import { typedSkill } from './typed';
import { typedWeapon } from './weapons';

/** More words than this are a sentence. */
const LONGEST_NAME = 6;
const SENTENCE = /\b(is|has|are|takes?|does|deals?|heals?|after|for|if|when)\b/;

/** `isSkill` knows the game's usual skills by name. */
export function kitLook(
  text: string,
  isSkill: (name: string) => boolean,
): 'weapons' | 'armour' | undefined {
  const look = numbersLook(text);
  if (!look) return undefined;
  // "Karate 4 (1d6+2)" is a skill with a remark.
  const [lead = ''] = text.split(/ ?[([]/);
  const skill = /\b(DC|KD|SP)\b/i.test(lead) ? undefined : typedSkill(lead);
  return skill && isSkill(skill.name) ? undefined : look;
}

function numbersLook(text: string): 'weapons' | 'armour' | undefined {
  const weapon = typedWeapon(withDice(text), true);
  if (weapon)
    return isName(weapon.name) && !/^(for|if|when)\b/.test(weapon.about ?? '')
      ? 'weapons'
      : undefined;
  const stated = withSp(text);
  if (STARTS_WITH_PLACE.test(text) && /^\W*\d/.test(text.replace(STARTS_WITH_PLACE, '')))
    return 'armour';
  if (statedSp(stated) === undefined) return undefined;
  return SENTENCE.test(armourIn(stated, false)?.armour.name ?? '') ? undefined : 'armour';
}

function isName(words: string): boolean {
  return words !== '' && words.split(' ').length <= LONGEST_NAME && !SENTENCE.test(words);
}
