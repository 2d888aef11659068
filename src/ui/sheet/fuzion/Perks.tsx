import { Fragment, type VNode } from 'preact';
import { PERK_COSTS, TRAIT_NAMES, TRAITS } from '../../../rules/fuzion/channelling/power';
import { type Channelling, LIMITS } from '../../../rules/fuzion/sheet/sheet';
import { fairDie } from '../../../store/random';
import { Button } from '../../parts/Button';
import { NumberField } from '../../parts/NumberField';
import { Switch } from '../../parts/Switch';
import { TextField } from '../../parts/TextField';
import type { Edit } from '../sheet-form';

/** Each level's d6 is rolled once and kept. A real die's number is entered over the app's. */
export function Augmentation({ dice, edit }: { dice: number[]; edit: Edit<number[]> }): VNode {
  const field = 'Power Augmentation';
  const add = (): void => {
    const die = fairDie(6);
    edit(`${field}: level ${dice.length + 1}`, (stored) => [...stored, die]);
  };
  return (
    <>
      <p class="note">
        {field} is {PERK_COSTS.augmentation} points a level, and adds a d6 that you keep.
      </p>
      {dice.map((die, index) => (
        <NumberField
          key={index}
          label={`The d6 for level ${index + 1}`}
          value={die}
          min={1}
          max={6}
          onChange={(face) =>
            edit(field, (stored) => stored.map((old, at) => (at === index ? face : old)))
          }
        />
      ))}
      <div class="buttons">
        <Button disabled={dice.length >= LIMITS.level.max} onClick={add}>
          Add a level
        </Button>
        {dice.length > 0 && (
          <Button onClick={() => edit(`${field}: removed`, (stored) => stored.slice(0, -1))}>
            Remove a level
          </Button>
        )}
      </div>
    </>
  );
}

type HeldTraits = Channelling['traits'];

export function Traits({ traits, edit }: { traits: HeldTraits; edit: Edit<HeldTraits> }): VNode {
  return (
    <>
      {TRAITS.map((trait) => {
        const name = TRAIT_NAMES[trait];
        const note = traits[trait];
        const setNote = (value: string | undefined): void =>
          edit(name, (stored) => ({ ...stored, [trait]: value }));
        return (
          <Fragment key={trait}>
            <Switch
              label={name}
              on={note !== undefined}
              onChange={(on) => setNote(on ? '' : undefined)}
            />
            {note !== undefined && (
              <TextField label={`${name} note`} value={note} onChange={setNote} />
            )}
          </Fragment>
        );
      })}
    </>
  );
}
