import * as v from 'valibot';
import { Id, Name, whole } from '../core/schema';
import { MAX_ROWS } from '../core/stored';

/** Hexes along either side of a map: 180 m. */
export const MAX_SIDE = 60;
export const TOO_LARGE = `A map is at most ${MAX_SIDE} hexes each way.`;

const Side = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE, TOO_LARGE));

export const TokenSchema = v.object({
  /** Hexes are counted from 0, row by row. */
  hex: whole({ min: 0, max: MAX_SIDE ** 2 - 1 }),
  /** The side it faces, clockwise from north-east. */
  facing: whole({ min: 0, max: 5 }),
});

export const BattlefieldSchema = v.pipe(
  v.object({
    name: Name,
    width: Side,
    height: Side,
    /** A mark for each hex: `.` clear, `~` rough, `#` wall, `=` stairs, 1 to 8 cover of SP 5 to 40. */
    ground: v.pipe(v.string(), v.regex(/^[.~#=1-8]*$/)),
    /** A digit for each hex. Hexes past its end are at level 0, so a flat map has none. */
    levels: v.pipe(v.string(), v.regex(/^\d*$/)),
    /** By fighter. */
    tokens: v.pipe(v.record(Id, TokenSchema), v.maxEntries(MAX_ROWS)),
  }),
  v.check(({ width, height, ground, levels, tokens }) => {
    const size = width * height;
    const isOnMap = Object.values(tokens).every(({ hex }) => hex < size);
    return ground.length === size && levels.length <= size && isOnMap;
  }, 'The map does not match its stated size.'),
);

export type Token = v.InferOutput<typeof TokenSchema>;
export type Battlefield = v.InferOutput<typeof BattlefieldSchema>;
