// What the rules hand to the screens. A screen knows these shapes, and no rule set.
import { numeral } from './numbers';
import type { Working } from './workings';

export interface Figure {
  label: string;
  /** Starts with the number. */
  text: string;
  /** Shown before the number, such as "≤". */
  prefix?: string;
  /** Shown when the figure is tapped. */
  working?: Working;
  warning?: boolean;
}

export interface Chance {
  label: string;
  chance: number;
}

export interface Box {
  text: string;
  /** `pending` boxes are the ones that a hit in progress would mark. */
  state: 'clear' | 'marked' | 'pending';
}

/** Damage as boxes to tap, or as a bar where there are too many points for boxes. */
export type Track = {
  title: string;
  note: string;
} & (
  | {
      kind: 'boxes';
      /** Names the boxes: "Box" gives "Box 1", "Box 2". */
      boxName: string;
      rows: { title?: string; boxes: Box[] }[];
    }
  | { kind: 'bar'; value: number; max: number }
);

export interface Status {
  /** `out` is down for now: stunned, unconscious or dying. */
  state: 'unhurt' | 'hurt' | 'out' | 'dead';
  label: string;
}

export type BodyPart = 'head' | 'torso' | 'rightArm' | 'leftArm' | 'rightLeg' | 'leftLeg';

/** Armour by location, drawn as a body. */
export interface Body {
  title: string;
  armour: Record<BodyPart, number>;
  /** Where the hit that is being resolved lands. */
  struck?: BodyPart;
  hurt?: BodyPart[];
  lost?: BodyPart[];
  /** With the SDP of each. */
  cyberlimbs?: Partial<Record<BodyPart, { left: number; of: number }>>;
}

/** What is shown beside a die or a decision that is being asked for. */
export interface Aside {
  working?: Working;
  body?: Body;
  track?: Track;
}

export function figure(working: Working, label = working.label): Figure {
  return { label, text: numeral(working.value), working };
}

/** How much of a track is marked. */
export function harmOn(track: Track): { marked: number; of: number } {
  if (track.kind === 'bar') return { marked: track.value, of: track.max };
  const boxes = track.rows.flatMap((row) => row.boxes);
  return { marked: boxes.filter(({ state }) => state === 'marked').length, of: boxes.length };
}

export function canAct(status: Status): boolean {
  return status.state === 'unhurt' || status.state === 'hurt';
}

/** Short facts on one line. Those that do not apply are left out. */
export function listed(...facts: (string | false | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
