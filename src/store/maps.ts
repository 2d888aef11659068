// The referee's work on a map outside the rules: choosing, painting, placing and saving.
import { type Battlefield, keepTokens, withToken } from '../rules/cyberpunk/hex/battlefield';
import type { Grid, Hex } from '../rules/cyberpunk/hex/grid';
import { hexName } from '../rules/cyberpunk/hex/hex-name';
import { type Brush, painted, resized, sizeRefusal } from '../rules/cyberpunk/hex/terrain';
import { deploy, noRoom, tokenOf } from '../rules/cyberpunk/hex/tokens';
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
    draft.put('encounters', { ...encounter, map: deploy(keepTokens(chosen, []), fight.fighters) });
    return { name: `Laid out ${chosen.name || 'a map'}`, encounterId };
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
  return editMap(encounterId, (map) => ({
    name: `Painted ${what}`,
    map: painted(map, hexes, brush),
  }));
}

export function renameMap(encounterId: string, name: string): Gesture {
  const told = { name: 'Renamed the map', run: `${encounterId}/map-name` };
  return editMap(encounterId, (map) => ({ ...told, map: { ...map, name } }));
}

export function resizeMap(encounterId: string, size: Grid): Gesture {
  return editMap(encounterId, (map) => {
    const refusal = sizeRefusal(size);
    if (refusal) throw new Refusal(refusal);
    return { name: `Made the map ${size.width} × ${size.height}`, map: resized(map, size) };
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
  return editMap(encounterId, (map, fight) => ({
    name: 'Put everyone on the map',
    map: deploy(map, fight.fighters),
  }));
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
