// Cyberware that is only written out, such as "Processor [smartgun link, Kerenzikov +2]". Each
// option that does something becomes an item of its own, so that it can be switched by itself.
import { limbName } from '../../rules/cyberpunk/cyberware/limbs';
import { cyberwareNamed } from '../../rules/cyberpunk/cyberware/names';
import { CYBERWARE } from '../../rules/cyberpunk/cyberware/starters';
import type { Limb } from '../../rules/cyberpunk/sheet/sheet';
import { usualStat } from '../../rules/cyberpunk/sheet/skill-list';
import type { FoundImplant } from './found';
import { isDescription } from './prose';
import { boostsIn } from './prose-boosts';
import { skillsIn } from './prose-skills';
import type { Remarks } from './remarks';

type Works = Omit<FoundImplant, 'active'>;

/** WLNK is the books' code for it, and "Smargun" a slip in Datafort's files. */
const SMARTGUN_LINK = /smart? ?(gun|link)|weapons? ?link|\bWLNK/i;

const OPTIONS_START = /[([:]|\bw\/|\bwith\b/i;
const LIMB = /(?:cyber.?|\b(?:left|right|standard) )(arm|leg)(s?)\b/i;
const LIMB_PART = /armou?r|cover|option|mount|holster|gun\b/i;
const SIDES: Record<string, [right: Limb, left: Limb]> = {
  arm: ['rightArm', 'leftArm'],
  leg: ['rightLeg', 'leftLeg'],
};

export function implantsIn(implant: FoundImplant): FoundImplant[] {
  const { words } = implant;
  if (words === undefined || isDescription(words)) return [implant];
  const [head = ''] = words.split(OPTIONS_START);
  const options = words.slice(head.length).replace(OPTIONS_START, '');
  const named = { active: implant.active, isOnlyNamed: true };

  const [limb, ...otherLimbs] = limbsIn(head, words);
  const inLimb = limb ? limbOptionsIn(options) : [];
  const works = [...boostsIn(words), ...linkIn(words), ...chipsIn(words, options)];
  const isItself =
    boostsIn(head).length + linkIn(head).length > 0 || works[0]?.name === head.trim();
  const own = limb ?? (isItself ? works.shift() : starterNamed(head));
  const name = limb && otherLimbs[0] ? `${limb.name} ${words.slice(head.length)}` : implant.name;
  const whole = { ...named, ...own, ...implant, name: name.trim() };
  const rest = [...inLimb, ...otherLimbs.flatMap((other) => [other, ...inLimb]), ...works];
  return [whole, ...rest.map((part) => ({ ...named, ...part }))];
}

function starterNamed(name: string): Works | undefined {
  const starter = cyberwareNamed(name);
  if (!starter || starter.limb) return undefined;
  const { strength, limbOption } = starter;
  const bonuses = starter.bonuses.map(({ to, amount }) => ({ to, amount }));
  return {
    name,
    bonuses,
    parts: { ...(strength && { strength }), ...(limbOption && { limbOption }) },
  };
}

function linkIn(text: string): Works[] {
  const link = { name: CYBERWARE.link.name, parts: { smartgunLink: true } };
  return SMARTGUN_LINK.test(text) ? [link] : [];
}

/** "Chip socket [Melee +3, Dance +2]", or "Rifle +2 chip". */
function chipsIn(words: string, options: string): Works[] {
  if (!/chip/i.test(words)) return [];
  const list = (options || words).replace(/[()[\]]/g, ',').replace(/\bchip\w*/gi, '');
  return skillsIn(list).flatMap(({ name: skill, level }) =>
    level && usualStat(skill) ? { name: `${skill} chip`, chip: { skill, level } } : [],
  );
}

function limbsIn(head: string, words: string): Works[] {
  const [, kind = '', plural] = LIMB.exec(head) ?? [];
  const sides = SIDES[kind.toLowerCase()];
  if (!sides || LIMB_PART.test(head.replace(/armou?red/i, ''))) return [];
  const [right, left] = sides;
  const side = /\b(left|right)\b|\([LR]\)/i.exec(words)?.[0];
  const places = plural ? sides : [side && /l/i.test(side) ? left : right];
  return places.map((at) => ({
    name: limbName(at),
    parts: { limb: CYBERWARE[at].limb },
    ...(!plural && !side && { otherSide: left }),
  }));
}

function limbOptionsIn(options: string): Works[] {
  return options
    .split(/[,;&()[\]]/)
    .flatMap((option) => starterNamed(option.trim()) ?? [])
    .filter(({ parts }) => parts?.limbOption);
}

/** A link that is an option of one item is often named again, by itself or under another. */
export function withOneLink(implants: FoundImplant[]): FoundImplant[] {
  const links = implants.filter(({ parts }) => parts?.smartgunLink);
  const isListed = (link: FoundImplant): boolean => link.words !== undefined || !link.isOnlyNamed;
  const kept = links.find(isListed) ?? links[0];
  return implants.filter((item) => !item.parts?.smartgunLink || item === kept || isListed(item));
}

/** A limb of no stated side takes one that is free, and an option goes in the limb before it. */
export function withLimbsPlaced(implants: FoundImplant[], remarks: Remarks): FoundImplant[] {
  const stated = implants.flatMap(({ parts, otherSide }) => (otherSide ? [] : (parts?.limb ?? [])));
  const taken = new Set(stated.map(({ at }) => at));
  let last: Limb | undefined;
  return implants.map((implant) => {
    const { name, parts, otherSide, isOnlyNamed } = implant;
    if (!isOnlyNamed) return implant;
    if (parts?.limbOption && last) {
      return { ...implant, parts: { ...parts, limbOption: { ...parts.limbOption, at: last } } };
    }
    if (!parts?.limb) return implant;
    last = otherSide && taken.has(parts.limb.at) ? otherSide : parts.limb.at;
    taken.add(last);
    remarks.assumed.push(`${name} is taken as a standard ${limbName(last).toLowerCase()}.`);
    return { ...implant, parts: { ...parts, limb: { ...parts.limb, at: last } } };
  });
}
