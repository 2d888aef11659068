// The referee's work on a map outside the rules: choosing, painting, placing and saving.

import type { Fight } from '../../rules/contracts/scene';
import { noRoom } from '../../rules/cyberpunk/order/hex/room';
import type { Battlefield } from '../../rules/map/battlefield';
import { layOut, type MapEdit, paintAround, placeRest, resize } from '../../rules/map/edits';
import { type Grid, type Hex, hexName } from '../../rules/map/grid';
import { keepTokens, withToken } from '../../rules/map/placing';
import { type Brush, sizeRefusal } from '../../rules/map/terrain';
import { tokenOf } from '../../rules/map/tokens';
import type { Done } from '../apply';
import type { Draft } from '../draft';
import { Refusal, required } from '../refusal';
import { refereed } from '../scenes';

interface OnMap {
  encounterId: string;
}

interface OfToken extends OnMap {
  id: string;
}

/** Lays out a map, in place of any other, and puts everyone on it. */
export function chooseMap(draft: Draft, { encounterId, map }: OnMap & { map: Battlefield }): Done {
  const { encounter, fight } = refereed(draft.now, encounterId);
  const name = `Laid out ${map.name || 'a map'}`;
  return putMap(draft, encounterId, name, layOut(map, encounter.map, fight.fighters));
}

/** Back to real miniatures. */
export function putMapAway(draft: Draft, { encounterId }: OnMap): Done {
  const { map: _, ...encounter } = required(draft.now.encounters.get(encounterId));
  draft.put('encounters', encounter);
  return { name: 'Put the map away', encounterId };
}

export function paint(draft: Draft, fields: OnMap & { hexes: Hex[]; brush: Brush }): Done {
  const { encounterId, hexes, brush } = fields;
  const { map, fighters } = onMap(draft, encounterId);
  const what = 'level' in brush ? `level ${brush.level}` : brush.terrain.name;
  return putMap(draft, encounterId, `Painted ${what}`, paintAround(map, hexes, brush, fighters));
}

export function resizeMap(draft: Draft, { encounterId, size }: OnMap & { size: Grid }): Done {
  const { map, fighters } = onMap(draft, encounterId);
  const refusal = sizeRefusal(size);
  if (refusal) throw new Refusal(refusal);
  const name = `Made the map ${size.width} × ${size.height}`;
  return putMap(draft, encounterId, name, resize(map, size, fighters));
}

/** Costs no MP, and needs no turn. */
export function placeToken(draft: Draft, fields: OfToken & { hex: Hex }): Done {
  const { id, hex } = fields;
  const fight = onMap(draft, fields.encounterId);
  const { map } = fight;
  const refusal = noRoom(fight, map, id, hex);
  if (refusal) throw new Refusal(refusal);
  const placed = withToken(map, id, { hex, facing: tokenOf(map, id)?.facing ?? 0 });
  return putToken(draft, fields, `Placed at ${hexName(map, hex)}`, placed);
}

export function turnToken(draft: Draft, fields: OfToken): Done {
  const { map } = onMap(draft, fields.encounterId);
  const token = required(tokenOf(map, fields.id));
  const turned = withToken(map, fields.id, { ...token, facing: (token.facing + 1) % 6 });
  return putToken(draft, fields, 'Turned', turned);
}

export function liftToken(draft: Draft, fields: OfToken): Done {
  const { map } = onMap(draft, fields.encounterId);
  const others = Object.keys(map.tokens).filter((id) => id !== fields.id);
  return putToken(draft, fields, 'Taken off the map', keepTokens(map, others));
}

export function placeTheRest(draft: Draft, { encounterId }: OnMap): Done {
  const { map, fighters } = onMap(draft, encounterId);
  return putMap(draft, encounterId, 'Placed the rest', placeRest(map, fighters));
}

/** Saves the terrain alone, over any saved map of the same name. */
export function saveMap(draft: Draft, { encounterId }: OnMap): Done {
  const { map } = onMap(draft, encounterId);
  const name = map.name.trim();
  if (name === '') throw new Refusal('Give the map a name first.');
  const namesake = [...draft.now.maps.values()].find((saved) => saved.map.name === name);
  draft.put('maps', { id: namesake?.id ?? draft.newId(), map: { ...keepTokens(map, []), name } });
  return { name: `${namesake ? 'Saved over' : 'Saved'} the map ${name}`, owners: [encounterId] };
}

/** Saved maps are listed within an encounter, whose Undo brings one back. */
export function deleteMap(draft: Draft, { encounterId, id }: OnMap & { id: string }): Done {
  const { map } = required(draft.now.maps.get(id));
  draft.remove('maps', id);
  return { name: `Deleted the map ${map.name}`, owners: [encounterId] };
}

function onMap(draft: Draft, encounterId: string): Fight & { map: Battlefield } {
  const { fight } = refereed(draft.now, encounterId);
  if (!fight.map) throw new Refusal('This encounter has no map.');
  return { ...fight, map: fight.map };
}

function putMap(draft: Draft, encounterId: string, name: string, { map, notes }: MapEdit): Done {
  draft.put('encounters', { ...required(draft.now.encounters.get(encounterId)), map });
  // Only an entry with workings is shown as a result, and not just logged.
  return { name, encounterId, ...(notes.length > 0 && { details: notes, workings: [] }) };
}

function putToken(
  draft: Draft,
  { encounterId, id }: OfToken,
  name: string,
  map: Battlefield,
): Done {
  const fighter = onMap(draft, encounterId).fighters.find((one) => one.id === id);
  if (!fighter) throw new Refusal('They are no longer in this encounter.');
  return { ...putMap(draft, encounterId, name, { map, notes: [] }), who: fighter.name };
}
