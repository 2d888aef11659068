import type { Table } from '../../contracts/table';
import type { Form } from '../../core/form';
import { isEven, LOADS, type Load, loadsAt } from '../sheet/loads';

/** A long list starts cut short, and these must be in what is shown. */
const COMMONEST: Load[] = [LOADS.standard, LOADS.ap, LOADS.edged, LOADS.mono];

/** The load of a hit that was called out, or of one that is only being worked out. */
export function chooseLoad(form: Form, table: Table): Load {
  const loads = new Set([...COMMONEST, ...loadsAt(table)]);
  const choices = [...loads].map((load) => ({ id: load.id, label: load.name, load }));
  return form.choose({ id: 'load', label: 'Ammunition or blade', choices, place: 'chip' }).load;
}

/** A hit may be sent from a phone whose table has loads that this one lacks. */
export function unknownLoadNotes({ settings }: Form, table: Table): string[] {
  const isKnown = !settings.load || loadsAt(table).some(({ id }) => id === settings.load);
  return isKnown ? [] : ['This table does not have their ammunition, so it counts as standard.'];
}

const HARDNESS = [
  { id: 'soft', label: 'Soft armour' },
  { id: 'hard', label: 'Hard armour' },
];

/** Whether armour that is known only by its SP is hard. It is asked only where it matters. */
export function chooseHardness(form: Form, load: Load, label: string): boolean {
  return !isEven(load) && form.choose({ id: 'hardness', label, choices: HARDNESS }).id === 'hard';
}
