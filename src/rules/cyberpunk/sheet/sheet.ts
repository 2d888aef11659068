// A sheet's types, words and limits, without its schema: Play's first download has no use for that.
export type { Armour, CyberpunkSheet, Cyberware, Skill, Spare, Weapon } from './stored';
export * from './terms';
