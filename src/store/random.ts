import type { Stamp } from '../game/apply';
import { dieFrom, drawId } from '../game/chance';

const SEED_LENGTH = 4;

function randomNumbers(count: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))];
}

export const fairDie = dieFrom(() => randomNumbers(1)[0] ?? 0);

export function newId(): string {
  return drawId(fairDie);
}

export function newStamp(): Stamp {
  return { gesture: newId(), time: Date.now(), seed: randomNumbers(SEED_LENGTH) };
}
