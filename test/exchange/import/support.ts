import { readFileSync } from 'node:fs';
import { recognise } from '../../../src/exchange/import/recognise';
import { nameOfSkill } from '../../../src/rules/cyberpunk/sheet/skills';

export const CHARACTER_FILES = [
  'datafort-npc.json',
  'datafort-old-npc.json',
  'datafort-character.json',
  'datafort-save.txt',
  'foundry-actor.json',
  'foundry-old-actor.json',
];

export const fixture = (name: string) => readFileSync(`test/fixtures/import/${name}`, 'utf8');
export const characterIn = (text: string) => recognise(text).characters[0];

/** An NPC template with these fields changed. */
export function npcWith(fields: object) {
  const stats = { int: 5, ref: 5, tech: 5, cool: 5, attr: 5, luck: 5, ma: 5, body: 5, emp: 5 };
  return characterIn(JSON.stringify({ handle: 'Test', ...stats, ...fields }));
}

// A sheet's rows in brief, to be read beside the fixture.
export const skillsOf = ({ skills }) => skills.map((s) => `${s.name} ${s.stat} ${s.level}`);
export const armourOf = ({ armour }) => armour.map((a) => `${a.name} ${Object.values(a.sp)}`);
const onOrOff = (active) => (active ? 'on' : 'off');
export const boostsOf = ({ boosts, cyberware = [] }) =>
  [...cyberware, ...boosts].flatMap(({ name, bonuses, active, timer }) =>
    bonuses.map(({ to, amount }) => `${name} ${to} ${amount} ${timer ? 'timed' : onOrOff(active)}`),
  );
export const weaponsOf = ({ weapons }) =>
  weapons.map((w) =>
    [
      w.name,
      w.kind,
      nameOfSkill(w.skill),
      w.damage,
      w.accuracy,
      w.range,
      w.rateOfFire,
      w.magazine,
    ].join('|'),
  );
