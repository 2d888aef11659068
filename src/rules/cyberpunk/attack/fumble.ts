import { d10, type Roll } from '../../core/dice';

const MISHAPS: [upTo: number, caption: string, words: string][] = [
  [4, 'Nothing', 'a plain miss'],
  [5, 'Drop', 'the weapon is dropped'],
  [6, 'Goes off', 'the weapon goes off'],
  [7, 'Jam', 'the weapon jams'],
  [8, 'Self', 'you hit yourself'],
  [10, 'Ally', 'you hit an ally'],
];

/** What a fumbled attack does. */
export function rollMishap(roll: Roll): string {
  const at = (face: number): (typeof MISHAPS)[number] | undefined =>
    MISHAPS.find(([upTo]) => face <= upTo);
  const face = roll({ ...d10('Fumble'), caption: (value) => at(value)?.[1] ?? '' });
  return `Fumble (${face}): ${at(face)?.[2]}`;
}
