import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form, type Values } from '../../rules/core/form';
import { BLASTS } from '../../rules/cyberpunk/attack/blast-kinds';
import { catchWords, caughtIn } from '../../rules/cyberpunk/attack/caught';
import { areaWords, blastArea, chooseCharge } from '../../rules/cyberpunk/order/hex/blast/charge';
import { type Hex, hexName } from '../../rules/map/grid';
import { isWall } from '../../rules/map/terrain';
import { Button } from '../parts/Button';
import { ConfirmButton } from '../parts/ConfirmButton';
import { Fields } from '../parts/Fields';
import { Picker } from '../parts/Picker';
import { HexSheet } from './HexSheet';
import { BlastArea } from './Marks';
import type { ViewProps } from './mover';
import { Readout, type ReadoutLine } from './Readout';

/** Shows whom a blast would catch, before any die is rolled. */
export function BlastView({ board, scene, mover, clearCursor, toggleBlast }: ViewProps): VNode {
  const { map, cursor } = board;
  const [values, setValues] = useState<Values>({});
  const form = new Form(values);
  const charge = chooseCharge(form);
  const centre = cursor === undefined || isWall(map, cursor) ? undefined : cursor;
  const area = centre === undefined ? new Map<Hex, number>() : blastArea(map, centre, charge);
  const cancel = <Button onClick={toggleBlast}>Cancel</Button>;

  const resolve = (hex: string): void => {
    mover.open('blast', { ...values, hex });
    clearCursor();
    toggleBlast();
  };
  const preview = (hex: string): ReadoutLine => ({
    title: `${charge.kind.label} at ${hex} ${catchWords(caughtIn(scene, map, area))}`,
    facts: areaWords(charge),
    buttons: (
      <>
        {cancel}
        <ConfirmButton look="danger" onClick={() => resolve(hex)}>
          Resolve
        </ConfirmButton>
      </>
    ),
  });
  const hint = {
    title: charge.kind.label,
    facts: 'Tap the hex where it goes off.',
    buttons: cancel,
  };
  return (
    <>
      <HexSheet {...board} onPick={board.onCursor}>
        <BlastArea grid={map} hexes={[...area.keys()]} />
      </HexSheet>
      <div class="map-controls settings">
        <Readout readings={[centre === undefined ? hint : preview(hexName(map, centre))]} />
        <Picker
          label="Blast"
          names={BLASTS.map(({ label }) => label)}
          index={BLASTS.indexOf(charge.kind)}
          onPick={(index) => setValues({ kind: BLASTS[index]?.id ?? null })}
        />
        <Fields
          fields={form.fields.filter(({ id }) => id !== 'kind')}
          values={values}
          onChange={setValues}
          keypad
        />
      </div>
    </>
  );
}
