import type { Table } from '../../contracts/table';
import type { Form } from '../../core/form';
import { type Load, loadsAt } from '../sheet/loads';

/** The load of a hit that was called out, or of one that is only being worked out. */
export function chooseLoad(form: Form, table: Table): Load {
  const choices = loadsAt(table).map((load) => ({ id: load.id, label: load.name, load }));
  return form.choose({ id: 'load', label: 'Ammunition or blade', choices, place: 'chip' }).load;
}
