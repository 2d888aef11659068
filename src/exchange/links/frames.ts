// A link too long for one QR code is shown as several in turn, and gathered in any order.
import { stampOf } from '../../game/checksum';
import { range } from '../../rules/core/numbers';
import { LINK_ROUTE, linkTails } from './find';

/** Phone cameras read a code of this many characters, and fail on much denser ones. */
const MAX_IN_ONE_CODE = 1000;
/** Less than that, since each frame is only on show for a moment. */
const FRAME_PAYLOAD = 600;
const FRAME = /^part\/(\w{1,7})\/(\d\d?)\/(\d\d?)\/([\w-]+)/;

export interface Frame {
  /** The same for every frame of one link. */
  set: string;
  /** From 1. */
  number: number;
  count: number;
  part: string;
}

/** The text of each code. A frame is an address too, so that any camera leads to the app. */
export function framesOf(base: string, payload: string): string[] {
  const start = base + LINK_ROUTE;
  if (start.length + payload.length <= MAX_IN_ONE_CODE) return [start + payload];
  const set = stampOf(payload).toString(36);
  const count = Math.ceil(payload.length / FRAME_PAYLOAD);
  const size = Math.ceil(payload.length / count);
  return range(1, count).map((number) => {
    const part = payload.slice((number - 1) * size, number * size);
    return `${start}part/${set}/${number}/${count}/${part}`;
  });
}

export function readFrame(text: string): Frame | undefined {
  const [, set, number, count, part] = FRAME.exec(linkTails(text)[0] ?? '') ?? [];
  if (!set || !part) return undefined;
  const frame = { set, number: Number(number), count: Number(count), part };
  return frame.number >= 1 && frame.number <= frame.count ? frame : undefined;
}

/** A frame of another link starts the gathering afresh. */
export function gather(gathered: Frame[], frame: Frame): Frame[] {
  const kept = gathered.filter(
    ({ set, count, number }) =>
      set === frame.set && count === frame.count && number !== frame.number,
  );
  return [...kept, frame].sort((a, b) => a.number - b.number);
}

/** The link, once every frame is in. */
export function joinFrames(gathered: Frame[]): string | undefined {
  if (gathered.length !== gathered[0]?.count) return undefined;
  return LINK_ROUTE + gathered.map(({ part }) => part).join('');
}
