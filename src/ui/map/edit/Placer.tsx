import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Hex } from '../../../rules/map/grid';
import { run } from '../../app/run';
import { Button } from '../../parts/Button';
import { Picker } from '../../parts/Picker';
import { HexSheet } from '../HexSheet';
import { piecesOf, placed } from '../piece';
import { Readout } from '../Readout';
import { hexReadings } from '../words';
import type { Editing } from './editing';

/** Tap a token to pick it up, and a hex to put it down. */
export function Placer({ encounter, fight, map }: Editing): VNode {
  const [cursor, setCursor] = useState<Hex>();
  const encounterId = encounter.id;
  const [heldId, setHeldId] = useState<string>();
  const pieces = piecesOf({ encounter, fight });
  const tokens = placed(map, pieces);
  const isOnMap = (id: string): boolean => tokens.some((token) => token.id === id);
  const held = pieces.find(({ id }) => id === heldId);

  const pick = (hex: Hex): void => {
    setCursor(hex);
    if (held)
      run({ type: 'placeToken', encounterId, id: held.id, hex }, () => setHeldId(undefined));
    else setHeldId(tokens.find((token) => token.hex === hex)?.id);
  };
  const hint = { title: 'Tap a token, then a hex', facts: 'Placing costs no MP.' };
  const readings = cursor === undefined ? [hint] : hexReadings(map, pieces, cursor);
  return (
    <>
      <HexSheet
        map={map}
        pieces={pieces}
        selected={held?.id}
        cursor={cursor}
        onCursor={setCursor}
        onPick={pick}
      />
      <Readout readings={readings} />
      <div class="map-bar">
        <Picker
          label="In hand"
          names={[
            'Nobody',
            ...pieces.map(({ id, name }) => (isOnMap(id) ? name : `${name}, off the map`)),
          ]}
          index={held ? pieces.indexOf(held) + 1 : 0}
          onPick={(index) => setHeldId(pieces[index - 1]?.id)}
        />
        {held && cursor !== undefined && <Button onClick={() => pick(cursor)}>Put here</Button>}
        {held && isOnMap(held.id) && (
          <>
            <Button onClick={() => run({ type: 'turnToken', encounterId, id: held.id })}>
              Turn
            </Button>
            <Button onClick={() => run({ type: 'liftToken', encounterId, id: held.id })}>
              Take off
            </Button>
          </>
        )}
        {!held && tokens.length < pieces.length && (
          <Button onClick={() => run({ type: 'placeTheRest', encounterId })}>Place the rest</Button>
        )}
      </div>
    </>
  );
}
