import type { ArmouryItem } from '../../game/armoury';
import type { Arrival } from './arrival';
import type { Remarks } from './remarks';
import type { Table } from './tables/find';

/** What another tool's file holds. */
export interface Haul {
  type: 'haul';
  characters: Arrival[];
  items: ArmouryItem[];
  /** On the items and on the file itself. Each character has its own. */
  remarks: Remarks;
  /** Those that it was read from, whose columns can be matched anew. */
  tables?: Table[];
}
