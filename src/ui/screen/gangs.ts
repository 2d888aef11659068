import type { NpcSeat } from '../../game/sharing/board';
import { NUMBERED } from '../../game/sharing/names';
import { effectNames } from '../../game/sharing/words';

/** Namesakes who are all up, all down or all dead, and have the same conditions. */
export interface Gang {
  ids: string[];
  /** "Ganger 1, 2, 4" */
  name: string;
  stem: string;
  down: NpcSeat['down'];
  effects: string[];
}

const STATES: NpcSeat['down'][] = [undefined, 'out', 'dead'];
const SHORTEST_RUN = 4;

/** Those who are up come first. */
export function gangsOf(npcs: NpcSeat[]): Gang[] {
  return STATES.flatMap((down) => {
    const byStem = new Map<string, Omit<Gang, 'name' | 'down'> & { numbers: number[] }>();
    for (const npc of npcs.filter((one) => one.down === down)) {
      const { id, name } = npc;
      const effects = down === 'dead' ? [] : effectNames(npc);
      const [, stem = name, number] = NUMBERED.exec(name) ?? [];
      const key = number ? JSON.stringify([stem, effects]) : id;
      const gang = byStem.get(key) ?? { stem, effects, ids: [], numbers: [] };
      gang.ids.push(id);
      if (number) gang.numbers.push(Number(number));
      byStem.set(key, gang);
    }
    return [...byStem.values()].map(({ numbers, ...gang }) => {
      return { ...gang, down, name: `${gang.stem} ${inRuns(numbers)}`.trim() };
    });
  });
}

/** "1–5, 7, 8" */
function inRuns(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs
    .map((run) => (run.length < SHORTEST_RUN ? run.join(', ') : `${run[0]}–${run.at(-1)}`))
    .join(', ');
}
