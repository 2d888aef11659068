// A Cyberpunk 2020 block. Each thing in it is known by its look; a heading only settles doubts.
import { skillIdOf } from '../../../rules/common/matching';
import { cyberwareNamed } from '../../../rules/cyberpunk/cyberware/names';
import { STATS } from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK, skillKey, usualStat } from '../../../rules/cyberpunk/sheet/skill-list';
import { type Arrival, arrivalOf } from '../arrival';
import type { Found, FoundSkill } from '../found';
import { isBlank } from '../loose';
import { statedSp } from '../prose-armour';
import { boostsIn } from '../prose-boosts';
import { CYBERWEAPON } from '../prose-weapons';
import { numberIn, quoted, Remarks } from '../remarks';
import { COMBAT_SENSE, skillName } from '../skill-names';
import { skillFinder } from '../skills';
import { typedArmour } from './armour';
import type { Heading } from './lines';
import { kitLook } from './looks';
import { withCyberpunkRows } from './own-rows';
import { type Part, partsIn } from './parts';
import type { Block } from './split';
import { type Stock, stockedIn } from './stock';
import { type Figures, figuresOf, keptInNotes, typedSkill } from './typed';
import { typedWeapon } from './weapons';

const HUMANITY_PER_EMP = 10;
const METRES_RUN_PER_MA = 3;
/** The book's levels stop here, so a higher number may have its stat in it. */
const HIGHEST_LEVEL = 10;
const IMPLANT = /^(cyber(?!deck|modem| ?tech)|neural|interface plug|chip ?socket)/i;
const BUILT_IN = /cyber|implant|sub-?dermal|skin ?weave|plat(e|ing)\b|cowl|pop.?up/i;
const GUN_SKILLS = ['handgun', 'submachinegun', 'rifle', 'heavyweapons'] as const;
const AMOUNT = String.raw`(\d{1,3}(,\d{3})+|\d+)`;
const CASH = new RegExp(`^(${AMOUNT} ?(eb|eddies|eurobucks)|[€$]{1,2} ?${AMOUNT})$`, 'i');

type Kit = Required<Pick<Found, 'skills' | 'weapons' | 'armour' | 'cyberware' | 'gear'>>;

export function cyberpunkArrival(block: Block, stock: Stock): Arrival {
  const remarks = new Remarks();
  const kit: Kit = { skills: [], weapons: [], armour: [], cyberware: [], gear: [] };
  const listed = partsIn(block.lines, {
    isKnown: startsWithKit,
    headingOf: (part) => headingOf(part) ?? stock.headingOf(part),
  });
  const { items, rest: parts } = stock.takeFrom(listed, remarks);
  const figures = figuresOf(block);
  const stated = figures.take('money');
  const cash = stated === undefined ? parts.find(isCash) : undefined;
  const others = parts.filter(
    (part) => part !== cash && !isBlank(part.text) && !take(part, kit, remarks),
  );
  const stocked = stockedIn(kit, items, remarks);
  const pairs = pairsOf(block, figures, remarks);
  const onlyGunSkill = onlyGunSkillAmong(kit.skills);
  const found: Found = {
    source: 'Stat block',
    name: block.name,
    role: block.role,
    ...kit,
    weapons: kit.weapons.map((weapon) => ({ ...weapon, onlyGunSkill })),
    stocked,
    ...pairs,
    // People also write a boost to initiative as "REF 8/10".
    lacksInitiative: !pairs.boosts?.some(({ raises }) => raises === 'REF'),
    reputation: figures.take('reputation'),
    improvementPoints: figures.take('improvementPoints'),
    money: stated ?? cash?.text.replace(/\D/g, ''),
    notes: keptInNotes(block, STATS, others, figures, remarks),
  };
  return arrivalOf(found, remarks, (sheet) => {
    const skills = [...sheet.skills];
    const keepSkill = skillFinder(skills);
    for (const { name, level } of kit.skills)
      if (level === '0' && skillName(name) !== COMBAT_SENSE) keepSkill(name);
    return withCyberpunkRows({ ...sheet, skills }, block, remarks);
  });
}

function headingOf({ text, under, hasStrayed }: Part): Heading | undefined {
  if (CASH.test(text)) return 'gear';
  const kit = kitLook(text, isUsualSkill);
  // Implants have dice and an SP too.
  const mayBeImplant = isImplant(text) || BUILT_IN.test(text);
  if (kit && !mayBeImplant) return kit;
  if (kit && under !== 'skills') return undefined;
  if (kit) return isImplant(text) ? 'cyberware' : kit;
  if (isPlainSkill(text)) return 'skills';
  const isNamedImplant = cyberwareNamed(text) ?? boostsIn(text).find(({ parts }) => parts);
  return isNamedImplant && hasStrayed && under === 'skills' ? 'cyberware' : undefined;
}

/** Unlike "First aid kit 2", which only starts as a skill does. */
function isPlainSkill(text: string): boolean {
  const { name = '', level } = typedSkill(text) ?? {};
  if (!(Number(level) <= HIGHEST_LEVEL && isUsualSkill(name))) return false;
  return skillIdOf(SKILL_BOOK, name) !== undefined || !isUsualSkill(name.replace(/(^| )\S+$/, ''));
}

/** False for what is left to the notes. */
function take(part: Part, kit: Kit, remarks: Remarks): boolean {
  const { text, under } = part;
  if (under === 'unread' || under === 'notes') return false;
  if (under === 'cyberware') return kit.cyberware.push(text) > 0;
  const weapon = under === 'skills' ? undefined : typedWeapon(text, under === 'weapons');
  if (weapon) {
    if (weapon.about)
      remarks.leftOut.push(`${weapon.name}: ${quoted(weapon.about)} is kept in the notes.`);
    return kit.weapons.push(weapon) > 0;
  }
  const skill =
    under === 'skills' || under === undefined ? skillIn(text, under, remarks) : undefined;
  if (skill) return kit.skills.push(skill) > 0;
  if (under === 'skills') return false;
  if (under === undefined && isImplant(text)) return kit.cyberware.push(text) > 0;
  const armour = typedArmour(part, remarks);
  if (armour) return kit.armour.push(armour) > 0;
  if (under === 'weapons')
    remarks.needed.push(`${quoted(text)} has no damage, so it is only gear.`);
  return under !== undefined && kit.gear.push(text) > 0;
}

function onlyGunSkillAmong(skills: FoundSkill[]): string | undefined {
  const trained = skills.filter(({ level }) => Number(level) > 0);
  const keys = trained.map(({ name }) => skillKey(skillName(name)));
  const [only, another] = GUN_SKILLS.filter((id) => keys.includes(id));
  return only && !another ? SKILL_BOOK.names[only] : undefined;
}

function isCash({ text, under }: Part): boolean {
  return (under === 'gear' || under === undefined) && CASH.test(text);
}

function isImplant(text: string): boolean {
  const isKnown = cyberwareNamed(text) !== undefined || boostsIn(text).length > 0;
  return (
    text.split(' ').length <= 6 && (isKnown || IMPLANT.test(text) || text.search(CYBERWEAPON) >= 0)
  );
}

function isUsualSkill(written: string): boolean {
  const name = skillName(written);
  const isSentence = /\b(of|is|has|in|at|the)\b/i.test(written);
  return !isSentence && (usualStat(name) !== undefined || skillKey(name) === 'combatsense');
}

/** Whether a line such as "Pistol: …" or "REF: Handgun 4" is more than somebody's own heading. */
function startsWithKit(line: string): boolean {
  const [label = '', next = ''] = line.split(/[:,]/);
  const isSkills = isUsualSkill(label) || isUsualSkill(typedSkill(next.trim())?.name ?? '');
  return (
    (isSkills && /\d/.test(next)) ||
    statedSp(line) !== undefined ||
    typedWeapon(line.slice(0, 200), false) !== undefined
  );
}

function skillIn(text: string, under: Part['under'], remarks: Remarks): FoundSkill | undefined {
  const skill = typedSkill(text);
  if (!skill || (under !== 'skills' && !isUsualSkill(skill.name))) return undefined;
  if (Number(skill.level) > HIGHEST_LEVEL) {
    remarks.needed.push(
      `${quoted(text)} is taken as a level. If it is a total, take the stat off.`,
    );
  }
  return skill;
}

/** "REF 7/9" is base and boosted, and "EMP 8/6" is before and after cyberware. */
function pairsOf(
  { stats }: Block,
  figures: Figures,
  remarks: Remarks,
): Pick<Found, 'stat' | 'boosts' | 'humanityLost'> {
  const boosts = STATS.flatMap((raises) => {
    const { value = 0, second = value } = stats.get(raises) ?? {};
    if (raises === 'EMP' || second === value) return [];
    const isRun = raises === 'MA' && second === value * METRES_RUN_PER_MA;
    if (second < value || isRun || raises === 'LUCK') {
      remarks.assumed.push(`${raises} is ${value}. The ${second} after it is not used.`);
      return [];
    }
    remarks.assumed.push(`${raises} is ${value}, and a boost that is on makes it ${second}.`);
    return { name: `Boosted ${raises}`, raises, amount: second - value, active: true };
  });

  const { value, second = value } = stats.get('EMP') ?? {};
  if (value === undefined || second === undefined)
    return { stat: (stat) => stats.get(stat)?.value, boosts };
  const [after, before] = [Math.min(value, second), Math.max(value, second)];
  const stat: Found['stat'] = (name) => (name === 'EMP' ? before : stats.get(name)?.value);
  return { stat, boosts, humanityLost: humanityLost(before, after, figures, remarks) };
}

/** A stated loss counts only where it is plain that EMP does not allow for it already. */
function humanityLost(before: number, after: number, figures: Figures, remarks: Remarks): number {
  const left = numberIn(figures.peek('humanity'));
  const losses = {
    humanity: left === undefined ? undefined : before * HUMANITY_PER_EMP - left,
    humanityLost: numberIn(figures.peek('humanityLost')),
  };
  for (const [figure, loss = -1] of Object.entries(losses)) {
    const agrees = before - Math.floor(loss / HUMANITY_PER_EMP) === after;
    if (loss < 0 || !(agrees || (figure === 'humanity' && before === after))) continue;
    figures.take(figure);
    return loss;
  }
  if (before > after)
    remarks.assumed.push(
      `EMP ${before} is down to ${after}: the least loss of Humanity that does so is entered.`,
    );
  return (before - after) * HUMANITY_PER_EMP;
}
