// A Fuzion block. Each thing in it is known by its look; a heading only settles doubts.
import type { ArmouryItem } from '../../../game/armoury';
import { MONEY } from '../../../rules/common/belongings';
import { matchedSkill } from '../../../rules/common/matching';
import { FRESH } from '../../../rules/contracts/state';
import { BLANK } from '../../../rules/fuzion/sheet/blank';
import { type FuzionSheet, LIMITS, type Skill, STATS } from '../../../rules/fuzion/sheet/sheet';
import { SKILL_BOOK, usualStat } from '../../../rules/fuzion/sheet/skills';
import { type Arrival, fittingNotes, gearOf, sheetOf, statsAsked, statsOf } from '../arrival';
import type { FoundSkill } from '../found';
import { clipped } from '../loose';
import { quoted, Remarks } from '../remarks';
import { fuzionArmour, fuzionWeapon } from '../to-fuzion';
import { takeDerived } from './fuzion-derived';
import { armourOf, statesKit, weaponOf } from './fuzion-kit';
import type { Heading } from './lines';
import { kitLook } from './looks';
import { withFuzionRows } from './own-rows';
import { type Part, partsIn } from './parts';
import type { Block } from './split';
import { statKey } from './stat-line';
import { type Stock, stockedIn } from './stock';
import { figuresOf, keptInNotes, typedSkill } from './typed';

const KIT_NUMBER = /\b(DC|KD) ?:? ?\d|\d ?(DC|KD)\b|\dd\d/i;
const COMBAT_REFLEXES = /^combat reflexes[ :+x×([]*(\d*)[)\]]?$/i;

interface Kit extends Pick<FuzionSheet, 'weapons' | 'armour' | 'combatReflexes'> {
  skills: FoundSkill[];
  gear: string[];
  /** Weapons and armour of which the block says more than a sheet holds. */
  asWritten: string[];
}

export function fuzionArrival(
  block: Block,
  edition: FuzionSheet['edition'],
  stock: Stock,
): Arrival {
  const remarks = new Remarks();
  const kit: Kit = {
    skills: [],
    weapons: [],
    armour: [],
    gear: [],
    asWritten: [],
    combatReflexes: 0,
  };
  const parts = partsIn(block.lines, {
    isKnown: (line) => statesKit(line.slice(0, 200)),
    headingOf: (part) => headingOf(part) ?? stock.headingOf(part),
  });
  const { items, rest } = stock.takeFrom(parts, remarks);
  const others = rest.filter((part) => !take(part, kit, remarks));
  for (const entry of stockedIn(kit, items, remarks)) convert(entry, kit, remarks);
  for (const text of kit.asWritten)
    remarks.leftOut.push(`The rest of ${quoted(text)} is kept in the notes.`);
  const figures = figuresOf(block);
  const typed: FuzionSheet = {
    ...BLANK,
    edition,
    role: clipped(block.role),
    skills: remarks
      .fitting(kit.skills, 'skill')
      .map((skill, index) => readSkill(skill, `s${index + 1}`, remarks)),
    weapons: kit.weapons,
    armour: kit.armour,
    combatReflexes: kit.combatReflexes,
    gear: gearOf(kit.gear, remarks),
    money: remarks.whole(figures.take('money'), 'Money', MONEY),
  };
  const sheet = withFuzionRows(typed, block, remarks);
  const asked = statsAsked(sheet);
  const keyOf = (stat: string): string => statKey(stat) ?? stat;
  for (const stat of asked) {
    const { value, second } = block.stats.get(keyOf(stat)) ?? {};
    if (second !== undefined)
      remarks.assumed.push(`${stat} is ${value}. The ${second} after it is not used.`);
  }
  const stats = statsOf(asked, (stat) => block.stats.get(keyOf(stat))?.value, remarks);
  const played = sheetOf({ sheet, stats });
  const derived = takeDerived(figures, played?.family === 'fuzion' ? played : undefined, remarks);
  const notes = keptInNotes(block, asked.map(keyOf), others, figures, remarks);
  notes.push(['Weapons and armour', kit.asWritten.join('\n')], ['As listed', derived]);
  return {
    source: 'Fuzion stat block',
    name: clipped(block.name) || sheet.role,
    stats,
    sheet: { ...sheet, notes: fittingNotes({ notes, cyberware: [] }, remarks) },
    condition: FRESH,
    remarks,
  };
}

function headingOf({ text }: Part): Heading | undefined {
  const isSkill = (name: string): boolean => usualStat(name) !== undefined;
  return kitLook(text, isSkill) ?? (isSkill(typedSkill(text)?.name ?? '') ? 'skills' : undefined);
}

/** False for what is left to the notes. */
function take(part: Part, kit: Kit, remarks: Remarks): boolean {
  const { text, under } = part;
  if (under === 'notes' || under === 'unread') return false;
  const reflexes = COMBAT_REFLEXES.exec(text);
  if (reflexes) {
    kit.combatReflexes = remarks.whole(reflexes[1], 'Combat Reflexes', LIMITS.level, 1);
    return true;
  }
  const skill = typedSkill(text);
  const isSkill = skill && (under === 'skills' || (!under && usualStat(skill.name)));
  if (isSkill) return kit.skills.push(skill) > 0;
  if (under === 'skills') return false;

  const weapon = weaponOf(part, `w${kit.weapons.length + 1}`, remarks);
  const armour = weapon ? undefined : armourOf(part, `a${kit.armour.length + 1}`, remarks);
  if (weapon?.hasMore || armour?.hasMore) kit.asWritten.push(text);
  if (weapon) return kit.weapons.push(weapon.found) > 0;
  if (armour) return kit.armour.push(...armour.found) > 0;
  if (!under) return false;
  if (under === 'weapons' || under === 'armour' || KIT_NUMBER.test(text))
    remarks.needed.push(`${quoted(text)} is only gear. Enter its numbers on the sheet.`);
  return kit.gear.push(text) > 0;
}

/** The armoury's numbers are Cyberpunk's. */
function convert({ type, item }: ArmouryItem, kit: Kit, remarks: Remarks): void {
  if (type === 'armour') {
    kit.armour.push(fuzionArmour({ ...item, id: `a${kit.armour.length + 1}` }));
    remarks.assumed.push(`${item.name}: its best SP is taken as its KD.`);
    return;
  }
  const weapon = fuzionWeapon({ ...item, id: `w${kit.weapons.length + 1}` });
  if (weapon) {
    kit.weapons.push(weapon);
    remarks.assumed.push(`${item.name}: ${quoted(item.damage)} is taken as DC ${weapon.dc}.`);
  } else {
    kit.gear.push(item.name);
    remarks.needed.push(`${item.name} has no dice to make a DC from, so it is only gear.`);
  }
}

function readSkill(found: FoundSkill, id: string, remarks: Remarks): Skill {
  const name = clipped(found.name);
  const stat = STATS.find((own) => own === found.stat) ?? usualStat(name);
  if (!stat) remarks.assumed.push(`${name} names no stat, and is put under INT.`);
  const level = remarks.whole(found.level, `${name}: level`, LIMITS.level);
  return { id, ...matchedSkill(SKILL_BOOK, name), stat: stat ?? 'INT', level, repertoire: null };
}
