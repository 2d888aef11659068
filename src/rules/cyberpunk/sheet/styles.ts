// Martial arts: the bonus that each style has on its key moves.

import { rowFor, type SkillRef } from '../../common/skills';
import { type Term, term } from '../../core/workings';
import { skillsOf } from '../cyberware/chips';
import {
  type CyberpunkSheet,
  MOVE_IDS,
  type MoveId,
  type Skill,
  type SkillId,
  type Weapon,
} from './sheet';

export interface Style {
  name: string;
  /** On what a level costs in IP. */
  multiplier: number;
  /** In the order of `MOVE_IDS`. */
  keys: number[];
}

// biome-ignore format: one row for each style
export const STYLES: Record<string, Style> = {
  aikido: { name: 'Aikido', multiplier: 3, keys: [0, 0, 4, 3, 3, 3, 3, 1, 3, 2] },
  animalkungfu: { name: 'Animal Kung Fu', multiplier: 3, keys: [2, 2, 2, 0, 0, 0, 0, 0, 1, 0] },
  boxing: { name: 'Boxing', multiplier: 1, keys: [3, 0, 3, 1, 0, 0, 0, 0, 0, 0] },
  capoeira: { name: 'Capoeira', multiplier: 3, keys: [1, 2, 2, 2, 0, 0, 0, 0, 3, 0] },
  choilifut: { name: 'Choi Li Fut', multiplier: 3, keys: [2, 2, 2, 1, 1, 0, 0, 0, 2, 0] },
  judo: { name: 'Judo', multiplier: 1, keys: [0, 0, 0, 1, 3, 2, 2, 0, 2, 2] },
  karate: { name: 'Karate', multiplier: 2, keys: [2, 2, 2, 0, 0, 0, 0, 0, 0, 0] },
  savate: { name: 'Savate', multiplier: 2, keys: [0, 4, 1, 1, 0, 0, 0, 0, 0, 0] },
  taekwondo: { name: 'Tae Kwon Do', multiplier: 3, keys: [3, 3, 2, 1, 0, 0, 0, 0, 2, 0] },
  thaiboxing: { name: 'Thai Boxing', multiplier: 4, keys: [3, 3, 2, 0, 0, 0, 0, 0, 0, 1] },
  wrestling: { name: 'Wrestling', multiplier: 1, keys: [0, 0, 0, 0, 3, 4, 4, 2, 2, 4] },
};

export function isMartialArt(skill: Skill | undefined): skill is Skill {
  return skill?.countsAs === 'martialarts';
}

export function styleOf(skill: Skill): Style | undefined {
  return isMartialArt(skill) ? STYLES[skill.style ?? ''] : undefined;
}

/** What is typed on the skill stands in place of its style's. */
export function keyBonus(skill: Skill | undefined, move: MoveId | undefined): Term {
  if (!move || !isMartialArt(skill)) return term('Key move', 0);
  const bonus = skill.keys?.[move] ?? styleOf(skill)?.keys[MOVE_IDS.indexOf(move)] ?? 0;
  return term(`Key move, ${move}`, bonus);
}

/** A defence is a block or a dodge, whichever the style is better at. */
export function guardBonus(skill: Skill | undefined): Term {
  const [block, dodge] = [keyBonus(skill, 'block'), keyBonus(skill, 'dodge')];
  return dodge.value > block.value ? dodge : block;
}

/** Of the martial arts that have been learned, the one that defends best. */
export function guardingArt(sheet: CyberpunkSheet): Skill | undefined {
  const worth = (skill: Skill): number => skill.level + guardBonus(skill).value;
  return trainedArts(sheet).toSorted((a, b) => worth(b) - worth(a))[0];
}

function trainedArts(sheet: CyberpunkSheet): Skill[] {
  return skillsOf(sheet).filter((skill) => isMartialArt(skill) && skill.level > 0);
}

/** Between equals a martial art is taken, since it also adds to damage. */
export function bestSkillFor(sheet: CyberpunkSheet, move: MoveId | undefined): SkillRef<SkillId> {
  const worth = (skill: Skill): number => skill.level + keyBonus(skill, move).value;
  const brawling = skillsOf(sheet).filter(({ countsAs }) => countsAs === 'brawling');
  const [best] = [...trainedArts(sheet), ...brawling].toSorted((a, b) => worth(b) - worth(a));
  return best ? { row: best.id, name: best.name } : 'brawling';
}

function artBehind(sheet: CyberpunkSheet, weapon: Weapon): Skill | undefined {
  const skill = weapon.kind === 'melee' ? rowFor(skillsOf(sheet), weapon.skill) : undefined;
  return isMartialArt(skill) ? skill : undefined;
}

/** By a weapon's id, which for a move is its own. Any other blow is a strike. */
export function moveOf(weaponId: string): MoveId | undefined {
  if (weaponId === 'disarm') return undefined;
  if (weaponId === 'crush') return 'grapple';
  return MOVE_IDS.find((id) => id === weaponId) ?? 'strike';
}

export function martialToHit(sheet: CyberpunkSheet, weapon: Weapon): Term {
  return keyBonus(artBehind(sheet, weapon), moveOf(weapon.id));
}

export function martialDamage(sheet: CyberpunkSheet, weapon: Weapon): Term {
  const art = artBehind(sheet, weapon);
  return term(art?.name || 'Martial art', art?.level ?? 0);
}
