import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ArmouryItem } from '../../game/armoury';
import type { Armour, Weapon } from '../../rules/cyberpunk/sheet/sheet';
import { newId } from '../../store/random';
import { lazy } from '../app/lazy';
import { useRead } from '../app/phone';
import { Button } from '../parts/Button';

const ItemSearch = lazy(async () => (await import('./ItemSearch')).ItemSearch);

interface Props {
  onWeapon?: ((weapon: Weapon) => void) | undefined;
  onArmour?: ((armour: Armour) => void) | undefined;
  note?: string;
}

/** Adds a copy of an imported item to a sheet. No item is read until it is opened. */
export function ArmouryPicker({ onWeapon, onArmour, note }: Props): VNode | null {
  const size = useRead((db) => db.armourySize());
  const [isOpen, setOpen] = useState(false);
  if (!size) return null;

  const pick = ({ type, item }: ArmouryItem): void => {
    if (type === 'weapon') onWeapon?.({ ...item, id: newId() });
    else onArmour?.({ ...item, id: newId() });
    setOpen(false);
  };
  return (
    <>
      <Button note={note} expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {onWeapon ? 'Weapons' : 'Armour'} from the armoury
      </Button>
      {isOpen && (
        <ItemSearch
          only={onWeapon ? 'weapon' : 'armour'}
          actions={(entry) => (
            <Button onClick={() => pick(entry)}>
              Add<span class="unseen"> {entry.item.name}</span>
            </Button>
          )}
        />
      )}
    </>
  );
}
