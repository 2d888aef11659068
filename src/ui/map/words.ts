// The map in words, for the line under it and for screen readers.

import { counted } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import type { Battlefield } from '../../rules/map/battlefield';
import { direction, type Hex, hexName } from '../../rules/map/grid';
import type { Sightline } from '../../rules/map/sightline';
import { levelAt, terrainAt } from '../../rules/map/terrain';
import { type Piece, type Placed, placed } from './piece';
import type { ReadoutLine } from './Readout';

export function hexWords(map: Battlefield, hex: Hex): string {
  const level = levelAt(map, hex);
  return listed(hexName(map, hex), terrainAt(map, hex).name, level > 0 && `level ${level}`);
}

export function pieceWords({ status, posture = 'standing', facing, hidden }: Placed): string {
  const stance = `${posture}, facing ${direction(facing).name}`;
  return listed(status.label, status.state !== 'dead' && stance, hidden && 'hidden');
}

export function distanceWords({ hexes, metres }: Sightline, band?: string): string {
  return listed(counted(hexes, 'hex', 'hexes'), `${metres} m`, band);
}

export function sightWords({ isBlocked, coverSp }: Sightline): string {
  if (isBlocked) return 'No line of sight';
  return coverSp > 0 ? `In sight, cover SP ${coverSp}` : 'In sight, no cover';
}

/** A hex, and then each one who stands in it. */
export function hexReadings(map: Battlefield, pieces: Piece[], hex: Hex): ReadoutLine[] {
  const here = placed(map, pieces).filter((piece) => piece.hex === hex);
  if (here.length === 0) return [{ title: hexWords(map, hex), facts: '' }];
  return here.map((piece) => ({
    title: piece.name,
    facts: listed(hexWords(map, hex), pieceWords(piece)),
  }));
}
