import * as v from 'valibot';
import { Count, Id } from '../../core/schema';
import { BattlefieldSchema } from './battlefield';

/** Terrain kept for another night. It has no tokens. */
export const SavedMapSchema = v.object({ id: Id, rev: Count, map: BattlefieldSchema });
