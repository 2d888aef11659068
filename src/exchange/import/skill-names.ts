// One name for each skill, however a file spells it.
import { COMMON_SKILLS, skillKey } from '../../rules/cyberpunk/sheet/skill-list';
import { clipped, lineOf } from './loose';

export const COMBAT_SENSE = 'Combat Sense';

/** The skills that the rules look for: the Russian pack's spellings, slips and all, and their ids. */
const TRANSLATED: [name: string, russian: string, foundryId?: string][] = [
  ['Archery', 'Стрельба из лука', 'aHJuJ7WvkUOmCyVo'],
  ['Athletics', 'Лёгка атлетика', 'gULme1P5CR8rXXIh'],
  ['Awareness', 'Внимательность', 'jBfPdSDGwvIEq66p'],
  ['Brawling', 'Драка', 'i8qoUwZ5jI9KAZeK'],
  [COMBAT_SENSE, 'Чувство боя', 'BjBZ8zc7wh52MSwK'],
  ['Dodge', 'Уклонение и бегство', 'IWAr3E5vpS8qFzZS'],
  ['Fencing', 'Фехтование', 'Ft49pPt6Fu3rpQJq'],
  ['First Aid', 'Первая помощь', 'IU0oTzMUQdKFEhBS'],
  ['Handgun', 'Стрельба из пистолета', '3XW0cvJwEaj7w33x'],
  ['Heavy Weapons', 'Тяжёлое оружие', 'gqlDxwD8yGDBGxFt'],
  ['Medical Tech', 'Медецинский техник', 'f1OKKB0bc1RaGdrM'],
  ['Melee', 'Ближний бой', '2s2SKbYKsvtki3TO'],
  ['Rifle', 'Стрельба из винтовки', 'G1ZOnTj4dXFQUYFg'],
  ['Submachinegun', 'Стрельба из пистолета-пулемёта', 'OQQiLYJCPeqtyPJ1'],
];

const NAMES = new Map([
  ...COMMON_SKILLS.map(({ name }) => [keyOf(name), name] as const),
  ...TRANSLATED.flatMap(([name, russian]) => [
    [keyOf(name), name] as const,
    [keyOf(russian), name] as const,
  ]),
]);

const MARTIAL_ART = /^(?:martial ?arts?|m\.?a\.?|боевое искусство)\s*[:(-]\s*([^()]*)/;
const STYLES = /^(aikido|boxing|capoeira|choi li fut|judo|karate|savate|tae ?kwon ?do|wrestling)$/;
const CAPITALS = /^(av|vtv|cpr|elint)$/;
const SMALL = /^(and|of|or|the)$/;

export function skillName(written: string): string {
  // A star marks a chip, and a number in brackets a multiplier for learning.
  const plain = lineOf(clipped(written).replace(/\*|\(x?\d\)/gi, ''))
    .toLowerCase()
    .replace(/\bakido/, 'aikido');
  const style = MARTIAL_ART.exec(plain)?.[1]?.trim() ?? STYLES.exec(plain)?.[0];
  if (style !== undefined) return clipped(`Martial Arts${style && `: ${titled(style)}`}`);
  const withoutRemark = plain.replace(/\([^()]*\)$/, '');
  const known =
    NAMES.get(keyOf(plain)) ??
    TRANSLATED.find(([name]) => keyOf(name) === keyOf(withoutRemark))?.[0];
  return known ?? clipped(titled(plain.replace(/\s*:$/, '')));
}

/** Foundry's packs keep a skill's id in every language. */
export function skillWithId(id: string): string | undefined {
  return TRANSLATED.find(([, , foundryId]) => foundryId === id)?.[0];
}

function keyOf(name: string): string {
  return skillKey(name.toLowerCase().replaceAll('ё', 'е'));
}

function titled(text: string): string {
  return text.replace(/[\p{L}\p{M}'’]+/gu, (word, place: number) => {
    if (CAPITALS.test(word)) return word.toUpperCase();
    if (place > 0 && SMALL.test(word)) return word;
    return word.charAt(0).toUpperCase() + word.slice(1);
  });
}
