// The referee's work on a map outside the rules: choosing, painting, placing and saving.
import { type Battlefield, keepTokens, withToken } from '../rules/cyberpunk/hex/battlefield';
import type { Grid, Hex } from '../rules/cyberpunk/hex/grid';
import { hexName } from '../rules/cyberpunk/hex/hex-name';
import {
  layOut,
  type MapEdit,
  paintAround,
  placeRest,
  resize,
} from '../rules/cyberpunk/hex/map-edits';
import { type Brush, sizeRefusal } from '../rules/cyberpunk/hex/terrain';
import { noRoom, tokenOf } from '../rules/cyberpunk/hex/tokens';
import type { Fight } from '../rules/scene';
import type { Gesture, Told } from './commit';
import { newId } from './random';
import { Refusal } from './refusal';
import { readRefereed } from './scenes';

const NO_MAP = 'This encounter has no map.';

/** Lays out a map, in place of any other, and puts everyone on it. */
export function chooseMap(encounterId: string, chosen: Battlefield): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, encounterId);
    const name = `Laid out ${chosen.name || 'a map'}`;
    const { map, ...told } = telling(name, layOut(chosen, encounter.map, fight.fighters));
    draft.put('encounters', { ...encounter, map });
    return { ...told, encounterId };
  };
}

/** Back to real miniatures. */
export function putMapAway(encounterId: string): Gesture {
  return async (draft) => {
    const { map: _, ...encounter } = await draft.require('encounters', encounterId);
    draft.put('encounters', encounter);
    return { name: 'Put the map away', encounterId };
  };
}

/** Only an entry with workings is shown as a result, and not just logged. */
function telling(name: string, { map, notes }: MapEdit): Told & { map: Battlefield } {
  return { name, map, ...(notes.length > 0 && { details: notes, workings: [] }) };
}

function editMap(
  encounterId: string,
  edit: (map: Battlefield, fight: Fight) => Told & { map: Battlefield },
): Gesture {
  return async (draft) => {
    const { encounter, fight } = await readRefereed(draft, encounterId);
    if (!encounter.map) throw new Refusal(NO_MAP);
    const { map, ...told } = edit(encounter.map, fight);
    draft.put('encounters', { ...encounter, map });
    return { ...told, encounterId };
  };
}

export function paint(encounterId: string, hexes: Hex[], brush: Brush): Gesture {
  const what = 'level' in brush ? `level ${brush.level}` : brush.terrain.name;
  return editMap(encounterId, (map, { fighters }) =>
    telling(`Painted ${what}`, paintAround(map, hexes, brush, fighters)),
  );
}

export function renameMap(encounterId: string, name: string): Gesture {
  const told = { name: 'Renamed the map', run: `${encounterId}/map-name` };
  return editMap(encounterId, (map) => ({ ...told, map: { ...map, name } }));
}

export function resizeMap(encounterId: string, size: Grid): Gesture {
  return editMap(encounterId, (map, { fighters }) => {
    const refusal = sizeRefusal(size);
    if (refusal) throw new Refusal(refusal);
    return telling(`Made the map ${size.width} × ${size.height}`, resize(map, size, fighters));
  });
}

/** Costs no MP, and needs no turn. */
export function placeToken(encounterId: string, id: string, hex: Hex): Gesture {
  return editMap(encounterId, (map, fight) => {
    const refusal = noRoom(fight, map, id, hex);
    if (refusal) throw new Refusal(refusal);
    return {
      name: `Placed at ${hexName(map, hex)}`,
      who: nameIn(fight, id),
      map: withToken(map, id, { hex, facing: tokenOf(map, id)?.facing ?? 0 }),
    };
  });
}

export function turnToken(encounterId: string, id: string): Gesture {
  return editMap(encounterId, (map, fight) => {
    const token = tokenOf(map, id);
    return {
      name: 'Turned',
      who: nameIn(fight, id),
      run: `${encounterId}/turn/${id}`,
      map: token ? withToken(map, id, { ...token, facing: (token.facing + 1) % 6 }) : map,
    };
  });
}

export function liftToken(encounterId: string, id: string): Gesture {
  return editMap(encounterId, (map, fight) => {
    const others = Object.keys(map.tokens).filter((other) => other !== id);
    return { name: 'Taken off the map', who: nameIn(fight, id), map: keepTokens(map, others) };
  });
}

export function placeTheRest(encounterId: string): Gesture {
  return editMap(encounterId, (map, { fighters }) =>
    telling('Placed the rest', placeRest(map, fighters)),
  );
}

/** Saves the terrain alone, over any saved map of the same name. */
export function saveMap(encounterId: string): Gesture {
  return async (draft) => {
    const { map } = await draft.require('encounters', encounterId);
    if (!map) throw new Refusal(NO_MAP);
    const name = map.name.trim();
    if (name === '') throw new Refusal('Give the map a name first.');
    const namesake = (await draft.all('maps')).find((saved) => saved.map.name === name);
    const id = namesake?.id ?? newId();
    draft.put('maps', { id, rev: 0, map: { ...keepTokens(map, []), name } });
    return { name: `${namesake ? 'Saved over' : 'Saved'} the map ${name}` };
  };
}

export function deleteMap(id: string): Gesture {
  return async (draft) => {
    const { map } = await draft.require('maps', id);
    draft.remove('maps', id);
    return { name: `Deleted the map ${map.name}` };
  };
}

function nameIn(fight: Fight, id: string): string {
  const fighter = fight.fighters.find((one) => one.id === id);
  if (!fighter) throw new Refusal('They are no longer in this encounter.');
  return fighter.name;
}
