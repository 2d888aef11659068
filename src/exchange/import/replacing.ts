// What a character loses when an imported sheet takes the place of its own.

import { contentOf } from '../../game/armoury';
import { itemWords } from '../../rules/common/belongings';
import { bonusWords } from '../../rules/common/effects';
import { numeral } from '../../rules/core/numbers';
import { type CyberpunkSheet, STATS, type Weapon } from '../../rules/cyberpunk/sheet/sheet';
import { clipped } from './loose';

const LONGEST_LINE = 400;

export function discardedFrom(old: CyberpunkSheet, next: CyberpunkSheet): string[] {
  const lostAmount = (key: 'improvementPoints' | 'reputation' | 'money'): string[] =>
    old[key] === 0 || old[key] === next[key] ? [] : [numeral(old[key])];
  const groups: [title: string, lost: (string | false)[]][] = [
    ['Role', [old.role !== next.role && old.role]],
    [
      'Stats',
      [
        ...STATS.map(
          (stat) => old.stats[stat] !== next.stats[stat] && `${stat} ${old.stats[stat]}`,
        ),
        old.combatSense > 0 &&
          old.combatSense !== next.combatSense &&
          `Combat Sense ${old.combatSense}`,
      ],
    ],
    ['Skills', lacking(old.skills, next.skills).map(({ name, level }) => `${name} ${level}`)],
    ['Weapons', lacking(weaponsOf(old), weaponsOf(next)).map(({ name }) => name || 'Unnamed')],
    ['Armour', lacking(old.armour, next.armour).map(({ name }) => name || 'Unnamed')],
    [
      'Boosts',
      lacking(old.boosts, next.boosts).map(
        ({ name, bonuses }) => `${name} (${bonusWords(bonuses)})`,
      ),
    ],
    [
      'Cyberware',
      lacking(old.cyberware ?? [], next.cyberware ?? []).map(({ name }) => name || 'Unnamed'),
    ],
    ['IP', lostAmount('improvementPoints')],
    ['Reputation', lostAmount('reputation')],
    ['Money', lostAmount('money')],
    ['Payments', [old.payments.length > 0 && `the last ${old.payments.length}`]],
    ['Gear', lacking(old.gear, next.gear).map(itemWords)],
    ['Notes', linesLacking(old.notes, next.notes)],
  ];
  return groups.flatMap(([title, lost]) => {
    const named = lost.filter(Boolean).join(', ');
    return named ? [`${title}: ${clipped(named, LONGEST_LINE)}`] : [];
  });
}

/** Rows' ids mean nothing from one sheet to another, so a custom skill goes by its name. */
function weaponsOf({ weapons }: CyberpunkSheet): Weapon[] {
  return weapons.map(({ skill, ...weapon }) => ({
    ...weapon,
    skill: typeof skill === 'string' ? skill : { name: skill.name },
  }));
}

/** A row that the new sheet has with other numbers is lost too. */
function lacking<Row extends { id: string }>(old: Row[], next: Row[]): Row[] {
  const keyOf = (row: Row): string => contentOf({ ...row, id: '' });
  const kept = new Set(next.map(keyOf));
  return old.filter((row) => !kept.has(keyOf(row)));
}

function linesLacking(old: string, next: string): string[] {
  const kept = new Set(next.split('\n'));
  return old.split('\n').filter((line) => !kept.has(line));
}
